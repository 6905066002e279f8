/** The kinds of control in the toolbar, the replays' bars and the site. */
import { icon } from '../buttons.ts';
import { element } from '../dom.ts';

export function button(label: string, path: string, onClick: () => void): HTMLButtonElement {
  const attributes = { type: 'button', 'aria-label': label, title: label };
  const made = element('button', attributes, icon(path), element('span', {}, label));
  made.addEventListener('click', onClick);
  return made;
}

export function slider(label: string, onInput: (share: number) => void): HTMLInputElement {
  const made = element('input', { type: 'range', max: '1', step: '0.05', 'aria-label': label });
  made.addEventListener('input', () => onInput(made.valueAsNumber));
  return made;
}

export function list<Value extends string>(
  label: string,
  values: readonly Value[],
  nameOf: (value: Value) => string,
  onChange: (value: Value) => void,
): HTMLSelectElement {
  const options = values.map((value) => element('option', { value }, nameOf(value)));
  const made = element('select', { 'aria-label': label }, ...options);
  made.addEventListener('change', () => onChange(made.value as Value));
  return made;
}

type Groups = readonly (readonly [heading: string, choices: readonly { id: string; name: string }[]])[];

/** A list's choices under their headings. A heading with no choices is left out. */
export function optionGroups(groups: Groups): HTMLOptGroupElement[] {
  return groups
    .filter(([, choices]) => choices.length > 0)
    .map(([label, choices]) =>
      element('optgroup', { label }, ...choices.map(({ id, name }) => element('option', { value: id }, name))),
    );
}

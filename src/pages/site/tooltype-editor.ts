import { element } from '../../browser/dom.ts';
import type { OverscanGame } from '../../browser/index.ts';
import { readTooltypes, writeTooltypes } from '../../games/welltrix/files/icon.ts';
import { loadIcon } from '../../games/welltrix/resources.ts';
import {
  entriesOfArgs,
  ICON_FILE,
  TOOLTYPE_NAMES,
  TOOLTYPES,
  withTooltype,
  type TooltypeName,
} from '../../games/welltrix/tooltypes.ts';
import { findTooltype, splitEntries } from '../../system/tooltypes.ts';
import { messageOf } from '../../system/errors.ts';
import { byId } from './page.ts';

type Field = HTMLInputElement | HTMLSelectElement;

const MOST_CHOICES = 6;

/** Edits the tooltypes in WellTrix.info. Each change is saved at once, and the running game follows the file. */
export function tooltypeEditor(game: OverscanGame): () => Promise<void> {
  const status = byId('tooltype-status');
  const fields = new Map(TOOLTYPE_NAMES.map((name) => [name, fieldFor(name)]));
  const unsaved = new Map<TooltypeName, string | undefined>();
  let saving = Promise.resolve();

  function report(error: unknown): void {
    status.textContent = `${ICON_FILE} is left as it is: ${messageOf(error)}.`;
  }

  function fill(entries: readonly string[]): void {
    for (const [name, field] of fields) {
      if (field !== document.activeElement) field.value = shownValue(name, findTooltype(entries, name));
    }
  }

  async function show(): Promise<void> {
    const icon = await game.disk.read(ICON_FILE);
    // The defaults are what the game uses if the icon then proves unreadable.
    fill([]);
    if (icon) fill(readTooltypes(icon));
    const typed = [...splitEntries(game.tooltypes), ...entriesOfArgs(game.args)];
    const overruled = TOOLTYPE_NAMES.filter((name) => findTooltype(typed, name) !== undefined);
    status.textContent =
      overruled.length > 0 ? `The command line or the address overrules ${overruled.join(', ')}.` : '';
  }

  /** Dragging a colour changes it faster than it can be saved, so each save takes all that is waiting. */
  async function save(): Promise<void> {
    const changes = [...unsaved];
    unsaved.clear();
    if (changes.length === 0) return;
    const icon = await game.disk.read(ICON_FILE);
    const entries = changes.reduce(
      (all, [name, value]) => withTooltype(all, name, value),
      icon ? readTooltypes(icon) : [],
    );
    await game.disk.write(ICON_FILE, writeTooltypes(icon, entries));
  }

  function change(name: TooltypeName, value: string | undefined): void {
    unsaved.set(name, value);
    saving = saving.then(save).catch(report);
  }

  for (const [name, field] of fields) {
    const isColour = field.type === 'color';
    field.addEventListener(isColour ? 'input' : 'change', () => {
      change(name, (isColour ? field.value.slice(1).toUpperCase() : field.value.trim()) || undefined);
    });
    const caption = element('span', {}, element('code', {}, name), element('small', {}, TOOLTYPES[name].help));
    byId(isColour ? 'colours' : 'tooltypes').append(element('label', {}, caption, field));
  }
  byId('default-colours').addEventListener('click', () => {
    for (const [name, field] of fields) if (field.type === 'color') change(name, undefined);
  });
  game.addEventListener('overscan-disk', () => void show().catch(report));
  return () => show().catch(report);
}

/** The `tooltypes` attribute, and after it what the icon adds: all that someone without the icon would need. */
export async function allTooltypes(game: OverscanGame): Promise<string> {
  const typed = [...splitEntries(game.tooltypes), ...entriesOfArgs(game.args)];
  const saved = await loadIcon(game.disk, []);
  const added = TOOLTYPE_NAMES.flatMap((name) => {
    const value = findTooltype(saved, name);
    if (value === undefined || findTooltype(typed, name) !== undefined) return [];
    const quote = /^\S+$/.test(value) ? '' : value.includes('"') ? "'" : '"';
    return `${name}=${quote}${value}${quote}`;
  });
  return [game.tooltypes, ...added].join(' ').trim();
}

function fieldFor(name: TooltypeName): Field {
  const { choices, fallback, range } = TOOLTYPES[name];
  if (name.startsWith('COLOR')) return element('input', { name, type: 'color' });
  if (!choices)
    return element('input', { name, placeholder: fallback || range, spellcheck: 'false', autocapitalize: 'off' });
  if (choices.length > MOST_CHOICES)
    return element('input', { name, type: 'range', min: choices[0], max: choices[choices.length - 1] });
  return element('select', { name }, ...choices.map((choice) => element('option', {}, choice)));
}

/** What a field shows for an entry's text: the value that the game takes from it. */
function shownValue(name: TooltypeName, text: string | undefined): string {
  const tooltype = TOOLTYPES[name];
  const value = tooltype.read(text ?? tooltype.fallback) ?? tooltype.read(tooltype.fallback);
  if (name.startsWith('COLOR')) return `#${Number(value).toString(16).padStart(6, '0')}`;
  if (typeof value === 'boolean') return value ? 'ON' : 'OFF';
  return tooltype.choices && typeof value !== 'object' ? String(value) : (text ?? '');
}

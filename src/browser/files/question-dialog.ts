/** Puts an importer's question to the player. This module is loaded when there is one. */
import type { ImportQuestion } from '../../system/file-kind.ts';
import { element } from '../dom.ts';
import type { ShadowUi } from '../ui/shadow-ui.ts';
import styles from './question-dialog.css?inline';

/** Resolves to the index of the answer. Rejects after Esc or Cancel, or when the game leaves the page. */
export function askInDialog(ui: ShadowUi, { heading, text, answers }: ImportQuestion): Promise<number> {
  const button = (value: string, ...content: (Node | string)[]): HTMLElement => {
    const made = element('button', { type: 'button' }, ...content);
    made.addEventListener('click', () => dialog.close(value));
    return made;
  };
  const dialog = element(
    'dialog',
    { class: 'question', part: 'question', 'aria-labelledby': 'question-heading', 'aria-describedby': 'question-text' },
    element('h2', { id: 'question-heading' }, heading),
    element('p', { id: 'question-text' }, text),
    ...answers.map(({ label, effect }, at) => button(String(at), element('b', {}, label), ' ', effect)),
    button('', 'Cancel'),
  );
  // The page's own shortcuts must not fire as well.
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  ui.adopt(styles);
  ui.frame.append(dialog);
  // A dialog that is taken out of its page sends no event, but it does lose its size.
  const removal = new ResizeObserver(() => dialog.matches(':modal') || dialog.close());
  return new Promise<number>((resolve, reject) => {
    dialog.addEventListener('close', () =>
      dialog.returnValue ? resolve(Number(dialog.returnValue)) : reject(new Error('adding was cancelled')),
    );
    dialog.showModal();
    removal.observe(dialog);
  }).finally(() => {
    removal.disconnect();
    dialog.remove();
  });
}

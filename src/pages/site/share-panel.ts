import { copyText } from '../../browser/clipboard.ts';
import { element } from '../../browser/dom.ts';
import { FEATURE_HOST } from '../../browser/feature.ts';
import type { OverscanGame } from '../../browser/index.ts';
import { messageOf } from '../../system/errors.ts';
import { byId, coalesced } from './page.ts';
import { programLink } from './program-link.ts';
import { attributesToShare } from './shared-attributes.ts';
import { SHARE_FORMS } from './share-forms.ts';

const IS_LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

/** Shows the link or a snippet for what is on the screen. Returns a function to call when a game has started. */
export function sharePanel(game: OverscanGame): () => void {
  const [text, status] = [byId<HTMLTextAreaElement>('share-text'), byId('share-status')];
  const report = (error: unknown): void => void (status.textContent = `Not copied: ${messageOf(error)}.`);
  let form = SHARE_FORMS[0];

  const show = coalesced(async () => {
    const written = form.write(await attributesToShare(game, form === SHARE_FORMS[0]), new URL('./', location.href));
    // Writing the same text again would drop the selection.
    if (text.value === written) return;
    text.value = written;
    status.textContent = '';
    byId('share-help').textContent = `${form.help} Your own files stay with you.`;
  }, report);

  for (const each of SHARE_FORMS) {
    const radio = element('input', { type: 'radio', name: 'share-form' });
    radio.checked = each === form;
    radio.addEventListener('change', () => {
      form = each;
      show();
    });
    byId('share-forms').append(element('label', {}, radio, each.name));
  }
  text.addEventListener('focus', () => text.select());
  byId('copy').addEventListener('click', () => {
    const done = IS_LOCAL ? 'Copied. This address works only on this computer.' : 'Copied.';
    copyText(text.value).then(() => (status.textContent = done), report);
  });
  // The toolbar's Monochrome button sends no event of its own.
  for (const type of ['overscan-picture', 'overscan-disk', 'click']) game.addEventListener(type, show);
  // Nor does a move to another level, or a choice in a game's menus.
  let shownLink = '';
  function showIfMoved(): void {
    const link = JSON.stringify(programLink(game));
    if (link !== shownLink) show();
    shownLink = link;
  }
  for (const type of ['keyup', 'pointerup', 'focusout', 'overscan-bindings']) game.addEventListener(type, showIfMoved);
  // The program hears of a changed file just after this event, and then reads it.
  game.addEventListener('overscan-disk', () =>
    setTimeout(() => void game[FEATURE_HOST].runner.saved().then(showIfMoved)),
  );
  text.closest('section')!.addEventListener('pointerenter', showIfMoved);
  return show;
}

/** Takes a replay out of the page: as a link, or as a clip. */
import { messageOf } from '../../system/errors.ts';
import { attributeOf } from '../attributes.ts';
import { copyText } from '../clipboard.ts';
import { windowOf } from '../dom.ts';
import { download } from '../download.ts';
import type { FeatureHost } from '../feature.ts';
import { button } from '../ui/controls.ts';
import { ICONS } from './icons.ts';

export const HASH = '#replay=';

/** A replay, and the tick at which a clip of it should end. */
export interface Moment {
  readonly replay: string;
  readonly endTick: number;
}

export interface Sharing {
  buttons(chosen: () => Moment): HTMLButtonElement[];
}

export function sharing(host: FeatureHost): Sharing {
  const { element, runner, settings, ui } = host;
  let isSaving = false;

  async function copyLink({ replay }: Moment): Promise<void> {
    const { replayLink } = element as { replayLink?: (replay: string) => string };
    await copyText(replayLink?.(replay) ?? windowOf(element).location.href.replace(/(#.*)?$/, HASH + replay));
    ui.inform('The link to this replay is copied.');
  }

  async function saveClip({ replay, endTick }: Moment): Promise<void> {
    const { game, machine } = runner;
    if (isSaving || !game || !machine?.system) return;
    const { mode, monochrome, system } = machine;
    const look = { mode, monochrome, palette: settings.values.palette, tooltypes: attributeOf(element, 'tooltypes') };
    isSaving = true;
    try {
      ui.inform('Making the GIF…');
      const [{ makeClip }] = await Promise.all([import('./clip.ts'), machine.pendingArt]);
      const { bytes, seconds } = await makeClip(game, system, replay, endTick, look);
      download(new Blob([bytes], { type: 'image/gif' }), `${game.id}-${mode}.gif`);
      ui.inform(`The GIF is made: ${seconds} second${seconds === 1 ? '' : 's'} of play.`);
    } finally {
      isSaving = false;
    }
  }

  const orReport = (work: Promise<void>, what: string): void =>
    void work.catch((error: unknown) => host.report(`Could not ${what}: ${messageOf(error)}`));

  return {
    buttons: (chosen) => [
      shortened(button('Copy link', ICONS.link, () => orReport(copyLink(chosen()), 'copy the link'))),
      shortened(button('Save GIF', ICONS.clip, () => orReport(saveClip(chosen()), 'make the GIF'))),
    ],
  };
}

/** Shows only the last word of a button's name. */
function shortened(made: HTMLButtonElement): HTMLButtonElement {
  made.classList.add('share');
  made.lastChild!.textContent = made.title.replace(/.* (.)/, (_, first: string) => first.toUpperCase());
  return made;
}

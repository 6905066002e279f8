import { readAttribute } from '../../browser/attributes.ts';
import { absoluteFiles } from '../../browser/files/files-attribute.ts';
import type { OverscanGame } from '../../browser/index.ts';
import { safeArgs } from '../../browser/runner/guard.ts';
import { manifestOf } from '../../games/manifests.ts';
import { loadGame } from '../../games/registry.ts';
import { programLink } from './program-link.ts';
import type { SharedAttributes } from './share-forms.ts';

/** Settings that the site remembers. A link gives even their defaults, or a visitor's own choices would show instead. */
const REMEMBERED = ['mode', 'monitor', 'brightness', 'contrast', 'curvature'] as const;
const OTHERS = ['adapter', 'seed', 'storage'] as const;

/** The attributes that would show someone else what is on the screen. Only a link to the site needs `withDefaults`. */
export async function attributesToShare(game: OverscanGame, withDefaults: boolean): Promise<SharedAttributes> {
  const manifest = manifestOf(game.game);
  // A link to a shell has its first command, and nothing of a game that it is running.
  const link = game.state().game === game.game ? programLink(game) : {};
  const args = safeArgs(await loadGame(game.game), link.args ?? game.args);
  const icon = await manifest.loadIcon?.();
  const tooltypes = icon
    ? await (await import('./tooltype-editor.ts')).allTooltypes(game, icon, link.tooltypes ?? '', withDefaults)
    : game.tooltypes;
  const texts = Object.entries({
    game: game.game,
    args,
    tooltypes,
    files: absoluteFiles(game.files),
    replay: game.replay,
  });
  const remembered = game.mode === 'cga-color' ? [...REMEMBERED, 'palette' as const] : REMEMBERED;
  const isChanged = (name: (typeof remembered | typeof OTHERS)[number]): boolean =>
    game[name] !== readAttribute(name, null);
  const names = [...remembered.filter((name) => withDefaults || isChanged(name)), ...OTHERS.filter(isChanged)];
  // A command line can turn monochrome on, and then `off` has to be said too.
  const saysMonochrome = game.monochrome || manifest.monochromeSwitch?.test(args);
  return Object.fromEntries([
    ...texts.filter(([, text]) => text),
    ...names.map((name) => [name, String(game[name])]),
    ...(saysMonochrome ? [['monochrome', game.monochrome ? 'on' : 'off']] : []),
  ]) as SharedAttributes;
}

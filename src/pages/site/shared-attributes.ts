import { readAttribute } from '../../browser/attributes.ts';
import { FEATURE_HOST } from '../../browser/feature.ts';
import { absoluteFiles } from '../../browser/files/files-attribute.ts';
import type { OverscanGame } from '../../browser/index.ts';
import { safeArgs } from '../../browser/runner/guard.ts';
import { manifestOf } from '../../games/manifests.ts';
import { loadGame } from '../../games/registry.ts';
import type { SharedAttributes } from './share-forms.ts';

/** The site remembers each visitor's choice of these, which would show in place of a default that was left out. */
const REMEMBERED = ['mode', 'monitor', 'brightness', 'contrast', 'curvature'] as const;
const OTHERS = ['adapter', 'seed', 'storage'] as const;

/** What the running program says that a link needs. */
export function programLink(game: OverscanGame): { args?: string; tooltypes?: string } {
  return game[FEATURE_HOST].runner.withMachine(({ status }) => status.link?.()) ?? {};
}

/** The attributes that would show someone else what is on the screen. Only a link to the site needs `withDefaults`. */
export async function attributesToShare(game: OverscanGame, withDefaults: boolean): Promise<SharedAttributes> {
  const manifest = manifestOf(game.game);
  const link = programLink(game);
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

import { readAttribute } from '../../browser/attributes.ts';
import { absoluteFiles } from '../../browser/files/supplied-files.ts';
import { safeArgs } from '../../browser/runner/guard.ts';
import type { OverscanGame } from '../../browser/index.ts';
import { manifestOf } from '../../games/registry.ts';
import type { SharedAttributes } from './share-forms.ts';

const PLAIN_ATTRIBUTES = [
  'adapter',
  'mode',
  'monitor',
  'brightness',
  'contrast',
  'curvature',
  'seed',
  'storage',
] as const;

/** The attributes that would show someone else what is on the screen. Those at their defaults are left out. */
export async function attributesToShare(game: OverscanGame): Promise<SharedAttributes> {
  const manifest = manifestOf(game.game);
  const args = safeArgs(await manifest.load(), game.args);
  const icon = await manifest.loadIcon?.();
  const tooltypes = icon ? await (await import('./tooltype-editor.ts')).allTooltypes(game, icon) : game.tooltypes;
  const texts = Object.entries({ game: game.game, args, tooltypes, files: absoluteFiles(game.files) });
  const names = game.mode === 'cga-color' ? [...PLAIN_ATTRIBUTES, 'palette' as const] : PLAIN_ATTRIBUTES;
  const changed = names.filter((name) => game[name] !== readAttribute(name, null));
  // A command line can turn monochrome on, and then `off` has to be said too.
  const saysMonochrome = game.monochrome || manifest.monochromeSwitch?.test(args);
  return Object.fromEntries([
    ...texts.filter(([, text]) => text),
    ...changed.map((name) => [name, String(game[name])]),
    ...(saysMonochrome ? [['monochrome', game.monochrome ? 'on' : 'off']] : []),
  ]) as SharedAttributes;
}

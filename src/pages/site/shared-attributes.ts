import { readAttribute } from '../../browser/attributes.ts';
import { absoluteFiles } from '../../browser/files/supplied-files.ts';
import { loadGame } from '../../browser/games.ts';
import { safeArgs } from '../../browser/runner/guard.ts';
import type { OverscanGame } from '../../browser/index.ts';
import type { SharedAttributes } from './share-forms.ts';

const AS_THEY_ARE = ['adapter', 'mode', 'monitor', 'brightness', 'contrast', 'curvature', 'seed', 'storage'] as const;

/** The attributes that would show someone else what is on the screen. Those at their defaults are left out. */
export async function attributesToShare(game: OverscanGame): Promise<SharedAttributes> {
  const args = safeArgs(await loadGame(game.game), game.args);
  const isWelltrix = game.game === 'welltrix';
  const tooltypes = isWelltrix ? await (await import('./tooltype-editor.ts')).allTooltypes(game) : game.tooltypes;
  const texts = Object.entries({ game: game.game, args, tooltypes, files: absoluteFiles(game.files) });
  const names = game.mode === 'cga-color' ? [...AS_THEY_ARE, 'palette' as const] : AS_THEY_ARE;
  const changed = names.filter((name) => game[name] !== readAttribute(name, null));
  // COLUMNS' /M turns it on, so off has to be said too.
  const saysMonochrome = game.monochrome || (game.game === 'columns' && /[/-]m/i.test(args));
  return Object.fromEntries([
    ...texts.filter(([, text]) => text),
    ...changed.map((name) => [name, String(game[name])]),
    ...(saysMonochrome ? [['monochrome', game.monochrome ? 'on' : 'off']] : []),
  ]) as SharedAttributes;
}

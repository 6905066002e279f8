/**
 * A level as the attributes of an `<overscan-game>`, with its files in `data:` URLs. The site takes them from its
 * address too. Their storage is `none`, so playing the level changes nothing saved.
 */
import * as v from 'valibot';
import { hashOf } from '../../../games/tworld/files/bytes.ts';
import { readLevelSet } from '../../../games/tworld/files/level-set.ts';
import { referenceFile } from '../../../games/tworld/files/set-names.ts';
import { writeLevelSet } from '../../../games/tworld/files/set-writer.ts';
import type { Solution } from '../../../games/tworld/rules/game.ts';
import type { Level, Ruleset } from '../../../games/tworld/rules/level.ts';
import { openSolutions, solutionFileFor, type Solutions } from '../../../games/tworld/workshop/set-solutions.ts';
import { checkSize, LIMITS } from '../../../system/limits.ts';
import { fromBase64, toBase64 } from './draft-format.ts';

const BASE_64 = v.pipe(v.string(), v.base64());

const entry = (path: string, bytes: Uint8Array): string => `${path}=data:;base64,${toBase64(bytes)}`;

export function levelAttributes(
  level: Level,
  ruleset: Ruleset,
  solution?: Solution,
): Record<'game' | 'storage' | 'args' | 'files', string> {
  const levels = [{ ...level, number: 1 }];
  const bytes = writeLevelSet({ ruleset, levels });
  const name = `Level-${hashOf(bytes).toString(36)}.dat`;
  const reference =
    solution &&
    entry(
      `save/${referenceFile(name)}`,
      solutionFileFor({ name, levels }, ruleset, () => solution),
    );
  return {
    game: 'tworld',
    storage: 'none',
    args: name,
    files: [entry(`sets/${name}`, bytes), reference].join(' ').trim(),
  };
}

export function levelLink(site: string, attributes: Record<string, string>): string {
  // These are safe in a query, and would otherwise take three characters each.
  const query = new URLSearchParams(attributes).toString().replace(/%(2F|3A|3B|2C|3D)/g, decodeURIComponent);
  return `${site}?${query}`;
}

/** Takes a link or an embed's code. Throws an error that says why if it holds no level. */
export function readLevelLink(link: string): { level: Level; solutions: Solutions } {
  checkSize(link.length, LIMITS.text, 'the link');
  const files =
    /files="([^"]*)"/.exec(link)?.[1] ?? new URLSearchParams(link.trim().replace(/^[^?]*/, '')).get('files') ?? '';
  function fileIn(folder: string): Uint8Array | undefined {
    const data = files
      .split(' ')
      .find((file) => file.startsWith(folder))
      ?.split('=data:;base64,')[1];
    if (data === undefined) return undefined;
    if (!v.is(BASE_64, data)) throw new Error('the link: it is cut short or altered');
    return fromBase64(data);
  }
  const [dat, tws] = [fileIn('sets/'), fileIn('save/')];
  if (!dat) throw new Error('the link: it holds no level');
  const set = readLevelSet(dat, 'the link');
  const [level, saved] = [set.levels[0], tws && openSolutions(tws, set, 'the link')];
  return { level, solutions: saved ? { [saved.ruleset]: saved.file.solution(level) } : {} };
}

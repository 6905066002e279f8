import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundleLibrary } from './support/library.ts';
import {
  lacksPacks,
  lacksTworld,
  PACK_NAMES,
  packFile,
  PACKS,
  packSet,
  runTworld,
  scratchFolder,
} from './support/outside.ts';

const scratch = scratchFolder();
const { newSolutionFile, readSolutionFile, startLevel } = await bundleLibrary();

describe.skipIf(lacksPacks).each(PACK_NAMES)('%s', { timeout: 60_000 }, (name) => {
  test('its solution file is read without a warning and written back byte for byte', () => {
    const bytes = packFile(`save/${name}.dac.tws`);
    const file = readSolutionFile(bytes, packSet(name));
    expect(file.warnings).toEqual([]);
    expect(Buffer.compare(file.toBytes(), bytes)).toBe(0);
  });

  test.skipIf(lacksTworld)('played as live input and recorded afresh, all of it is accepted by tworld -b', () => {
    const set = packSet(name);
    const published = readSolutionFile(packFile(`save/${name}.dac.tws`), set);
    const fresh = newSolutionFile(set);
    for (const level of set.levels) {
      const solution = published.solution(level)!;
      const input = new Map(solution.moves.map(({ tick, code }) => [tick, code]));
      const game = startLevel(level, { ...solution, ruleset: set.ruleset });
      let outcome = 'playing';
      for (let tick = 0; outcome === 'playing' && tick < solution.ticks + 20; tick++)
        outcome = game.tick(input.get(tick));
      expect(outcome, `level ${level.number}`).toBe('won');
      fresh.store(level, game.recording());
    }
    writeFileSync(join(scratch, `${name}.dac.tws`), fresh.toBytes());

    // It would warn on standard error of a stored time that differs from its own.
    expect(runTworld(['-L', 'sets', '-D', 'data', '-S', scratch, '-b', `${name}.dac`], PACKS)).toEqual({
      status: 0,
      stdout: '  Valid solutions: 149\nInvalid solutions:   0\n',
      stderr: '',
    });
  });
});

import { describe, expect, test } from 'vitest';
import { verifyReplay } from '../../src/games/tworld/index.ts';
import { plainLevels, play } from './support/player.ts';

describe.each(['ms', 'lynx'])('under %s', (ruleset) => {
  test("a win verifies with the level's own score, and its solution's time", async () => {
    const game = await play(plainLevels(2), { ruleset });
    game.walk();
    game.press('Enter');
    game.walk();
    const { replay, ...end } = game.events('end')[1];
    const [, ticks] = await game.times();
    expect(end).toMatchObject({ score: 3500, outcome: 'won', set: 'Test.dat', level: 2, ticks, assisted: false });
    expect(verifyReplay(replay, game.set)).toMatchObject({ score: 2000, outcome: 'won', ticks, level: 2, ruleset });
  });
});

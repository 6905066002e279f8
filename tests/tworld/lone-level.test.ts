import { expect, test } from 'vitest';
import { Feedback } from '../../src/games/tworld/feedback.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { readLevelSet } from '../../src/games/tworld/index.ts';
import { levelScene } from '../../src/games/tworld/level/index.ts';
import { LevelSession, newLevelState } from '../../src/games/tworld/level/level-session.ts';
import { Canvas } from '../../src/games/tworld/screens/canvas.ts';
import { SceneStack } from '../../src/system/index.ts';
import { rig } from '../support/rig.ts';
import { setOf } from './support/player.ts';

/** A program that plays one level, with no set, no library and no progress. */
function onLevel(level, ruleset) {
  async function launch(system) {
    const state = { scenes: [], feedback: { volume: 10 }, level: newLevelState() };
    const scenes = new SceneStack(
      () => state.scenes,
      (scene) => levelScene(session, scene),
    );
    const feedback = new Feedback(
      system,
      false,
      () => state.feedback,
      () => undefined,
    );
    const host = { system, scenes, feedback, newSeed: () => 1, show: (scene) => (scenes.show(scene), scenes.top) };
    const session = new LevelSession(host, state.level, level, ruleset, false);
    session.restart();
    const program = {
      state,
      status: {},
      input: (input) => scenes.input(input),
      tick: () => scenes.top.tick?.(),
      draw: (surface) => scenes.draw(new Canvas(surface, {})),
    };
    return { program, preferences: { mode: 'vga-text' } };
  }
  return { ...tileWorld, launch };
}

test.each(['ms', 'lynx'])(
  'under %s a level is lost, rewound and won with no set, and nothing is saved',
  async (ruleset) => {
    const [level] = readLevelSet(setOf([{ map: ['@.~', '.E'] }]), 'Test.dat').levels;
    const player = await rig(onLevel(level, ruleset));
    const hold = (key, ms) => [player.down(key), player.wait(ms), player.up(key)];
    hold('ArrowRight', 2000);
    expect(player.text()).toContain('Chip drowned');
    hold('Z', 2000);
    hold('ArrowDown', 200);
    hold('ArrowRight', 2000);
    expect(player.text()).toMatch(/Solved!.*Assisted/s);
    player.press('Enter');
    expect([player.state().scenes[0].name, await player.disk.list()]).toEqual(['start', []]);
  },
);

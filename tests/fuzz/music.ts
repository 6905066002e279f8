/** The reader of modules, and the engine on whatever it lets through. */
import assert from 'node:assert/strict';
import { readModule } from '../../src/system/music/read-module.ts';
import { Tracker } from '../../src/system/music/tracker.ts';
import { OUTPUT_COUNT, SoundEngine } from '../../src/system/sound/engine.ts';
import { moduleFile } from '../support/modules.ts';
import type { Dice } from './dice.ts';
import { mutateBytes } from './mutations.ts';
import { target } from './target.ts';

function randomModule(dice: Dice): Uint8Array {
  const cell = () => [dice.pick([0, 0, 113, 428, 856]), dice.below(4), dice.below(0x1000)];
  const patterns = dice.list(2, () => dice.list(dice.size(24), () => dice.list(4, cell)));
  const samples = dice.list(2, () => ({ finetune: dice.below(16), loop: dice.list(2, () => dice.size(80)) }));
  return moduleFile(patterns, { samples, signature: dice.oneIn(4) ? '' : 'M.K.' });
}

export const MUSIC = target({
  name: 'mod',
  share: 8000,
  read: (dice) => readModule(dice.oneIn(3) ? randomModule(dice) : mutateBytes(dice, randomModule(dice)), 'tune.mod'),
  use(module) {
    const tracker = new Tracker(module);
    for (let tick = 0; tick < 400; tick++) {
      assert(tracker.step() > 0.003);
      for (const { registers, started = [0] } of tracker.channels) {
        assert(Number.isInteger(registers.period) && registers.volume >= 0 && registers.volume <= 64);
        assert(registers.loop.length > 0 && started.length > 0);
      }
    }
    const [engine, outputs] = [
      new SoundEngine(8000),
      Array.from({ length: OUTPUT_COUNT }, () => new Float32Array(400)),
    ];
    engine.play({ chip: 'music', gain: 1, clockHz: 3_546_895, song: { module } });
    engine.render(outputs);
    assert(outputs.every((output) => output.every(Number.isFinite)));
  },
});

// Run with `node --test`. It needs no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startMachine } from 'overscan/machine';
import { rebound } from './rebound.js';

const detailOf = (machine, type) => machine.events.find((event) => event.type === type)?.detail;

/** Follows the ball for that long, and then only serves until the game is over. */
async function play(followMs) {
  const machine = await startMachine(rebound, { seed: 1990 });
  machine.press('start');
  for (let ms = 0; machine.state().screen === 'play'; ms += 20) {
    const { ball, bat } = machine.state().play;
    if (!ball) machine.press('serve');
    else if (ms < followMs && Math.abs(ball.x - bat) > 1) machine.press(ball.x < bat ? 'left' : 'right');
    machine.advance(20);
  }
  return machine;
}

await test('the first brick to go is from the bottom row, and is worth 10', async () => {
  assert.equal(detailOf(await play(0), 'overscan-score').score, 10);
});

await test('following the ball scores more than standing still', async () => {
  const [still, following] = [await play(0), await play(60_000)];
  assert(following.state().score > still.state().score);
});

await test('the replay of a game gives its score', async () => {
  const { replay, score, outcome } = detailOf(await play(20_000), 'overscan-end');
  const verified = rebound.verifyReplay(replay);
  assert.deepEqual([verified.score, verified.outcome], [score, outcome]);
});

await test('it can be read in text and in graphics modes', async () => {
  for (const mode of ['cga-text', 'hercules', 'amiga-lores']) {
    const machine = await startMachine(rebound, { mode });
    machine.press('start');
    assert.match(machine.text(), /SCORE 0\s+BALLS 3/);
  }
});

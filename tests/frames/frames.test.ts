import { describe, expect, test } from 'vitest';
import { DISPLAYS, drawFrames, TOURS } from './frames.ts';
import HASHES from './hashes.json';

const ADVICE = '`npm run frames` shows the difference and renews the hashes';

test('there are reference frames of just these games and displays', () => {
  expect(Object.entries(HASHES).map(([id, displays]) => [id, Object.keys(displays)])).toEqual(
    TOURS.map(({ id }) => [id, DISPLAYS.map(({ name }) => name)]),
  );
});

describe.each(TOURS)('$id', (tour) => {
  test.each(DISPLAYS)('in $name, every screen is its reference frame', async (display) => {
    const hashes = {};
    for await (const { screen, hash } of drawFrames(tour, display)) hashes[screen] = hash;
    expect(hashes, `${ADVICE}`).toEqual(HASHES[tour.id][display.name]);
  });
});

import { expect, test } from 'vitest';
import { type Level, readLevelSet } from '../../src/games/tworld/index.ts';
import { compileLevels } from '../../src/games/tworld/levels/dat-writer.ts';
import { parseLevel } from '../../src/games/tworld/levels/level-text.ts';

const HEAD = 'title: Trial\npassword: ABCD\n';

function compile(text: string): Level {
  return readLevelSet(compileLevels([parseLevel(text, 'trial.txt')])).levels[0];
}

/** The cell of a place in a map that is 4 wide and 2 high. */
const at = (x: number, y: number): number => (15 + y) * 32 + 14 + x;

test('settings reach the file, whatever the line ends', () => {
  const text = `${HEAD}time: 300\nchips: 1\nhint: Go: east.\n\n@$$E\n`;
  const expected = { title: 'Trial', password: 'ABCD', timeLimit: 300, chipsRequired: 1, hint: 'Go: east.' };
  expect(compile(text)).toMatchObject(expected);
  expect(compile(text.replaceAll('\n', '\r\n'))).toMatchObject(expected);
});

test('by default a level is untimed and needs every chip, hidden ones too', () => {
  expect(compile(`${HEAD}o: O on $\n\n@$oE`)).toMatchObject({ timeLimit: 0, chipsRequired: 2, hint: '' });
});

test('the map is centred in wall, and only monsters off the machines are listed', () => {
  const level = compile(`${HEAD}a: bug west\nk: block east on C\nm: teeth south on C\n\n@aJu\nkm%E`);
  expect([...level.upper.subarray(at(-1, 0), at(5, 0))]).toEqual([1, 0x6e, 0x41, 0x30, 0x6b, 1]);
  expect([...level.upper.subarray(at(0, 1), at(4, 1))]).toEqual([0x11, 0x56, 0x32, 0x15]);
  expect([...level.lower.subarray(at(0, 1), at(3, 1))]).toEqual([0x31, 0x31, 0]);
  expect(level.monsterCells).toEqual([at(1, 0)]);
});

test('a button is wired to the next target in reading order, wrapping', () => {
  const level = compile(`${HEAD}k: ball north on C\n\nUnUk\n@cnE`);
  expect(level.trapWires).toEqual([
    { button: at(1, 0), target: at(2, 0) },
    { button: at(2, 1), target: at(0, 0) },
  ]);
  expect(level.cloneWires).toEqual([{ button: at(1, 1), target: at(3, 0) }]);
});

test.each([
  [HEAD, '2: an empty line and a map must follow'],
  ['password: ABCD\n\n@', '1: no title'],
  ['title: Trial\n\n@', '1: no password'],
  ['title: Trial\npassword: abcd\n\n@', '2: password must be four capitals'],
  [`${HEAD}time 5\n\n@`, '3: expected "name: value"'],
  [`${HEAD}time: 1000\n\n@`, '3: time must be a number up to 999'],
  [`${HEAD}hint: Café\n\n@`, '3: hint must be 1 to 120 ASCII characters'],
  [`${HEAD}colour: red\n\n@`, '3: unknown setting "colour"'],
  [`${HEAD}title: Again\n\n@`, '3: title is already defined'],
  [`${HEAD}#: bug north\n\n@`, '3: # is already defined'],
  [`${HEAD}a: bug up\n\n@`, '3: unknown tile "bug up"'],
  [`${HEAD}a: O on n on ~\n\n@`, '3: unknown tile "O on n on ~"'],
  [`${HEAD}\n@.\n.Z`, '5: unknown character "Z"'],
  [`${HEAD}\n@.\n...`, '5: the row is 3 wide, and the first is 2'],
  [`${HEAD}\n@${'.'.repeat(32)}`, '4: the map is larger than 32 x 32'],
  [`${HEAD}\n@${'\n.'.repeat(32)}`, '36: the map is larger than 32 x 32'],
  [`${HEAD}\n@@`, '4: the map needs exactly one @'],
  [`${HEAD}\n@.\n.c`, '5: a button has nothing to work'],
  [`${HEAD}\n@U${'n'.repeat(26)}`, '4: more than 25 buttons of one colour'],
  [`${HEAD}a: bug north\n\n@aaaa${'\naaaaa'.repeat(25)}`, '5: more than 127 monsters'],
])('error %#', (text, message) => {
  expect(() => parseLevel(text, 'trial.txt')).toThrow(new Error(`trial.txt:${message}`));
});

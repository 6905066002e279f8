import { describe, expect, test } from 'vitest';
import { shellRig } from './shell-rig.ts';

const MARKS = Array.from({ length: 60 }, (_, at) => `#${at}#`);
const FILES = {
  short: MARKS.join('\n'),
  long: MARKS.map((mark) => mark.padEnd(100, '.')).join('\n'),
};

describe.each([
  ['dos', 'vga-text'],
  ['dos', 'vga-lores'],
  ['workbench', 'amiga'],
  ['workbench', 'cga-text'],
])('%s in %s', (shell, mode) => {
  async function after(command) {
    const player = await shellRig(shell, { files: FILES, mode, args: command });
    player.wait(5000);
    await player.machine.saved();
    return player;
  }

  /** Presses a key until the screen stays the same, and gives the marks that never showed. */
  function missed(player, key) {
    let seen = '';
    for (let last; player.text() !== last; player.press(key)) seen += last = player.text();
    return MARKS.filter((mark) => !seen.includes(mark));
  }

  test.each(Object.keys(FILES))('MORE shows each of the %s lines', async (name) => {
    expect(missed(await after(`type ${name} | more`), 'Enter')).toEqual([]);
  });

  test.each(Object.keys(FILES))('PgUp shows each of the %s lines, and PgDn comes back at once', async (name) => {
    const player = await after(`type ${name}`);
    expect(missed(player, 'PageUp')).toEqual([]);
    expect(missed(player, 'PageDown')).toEqual([]);
  });
});

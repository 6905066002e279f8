import { existsSync, readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { writeTooltypes } from '../../src/games/welltrix/index.ts';
import { BINDINGS } from '../../src/shells/workbench/keys.ts';
import { newIcon, readPictures, readTooltypes } from '../../src/system/amiga/icon.ts';
import { shellRig } from './shell-rig.ts';

const ICON = 'WellTrix.info';
const SAMPLES = new URL('../../../shared/samples/amiga/icons/', import.meta.url);
const PLACES = { disk: [588, 34], welltrix: [184, 56], cli: [376, 60] };

async function desktop(settings) {
  const player = await shellRig('workbench', settings);
  const point = ([x, y], buttons) => player.point(x / 640, y / 200, buttons);
  const click = (place) => ['l', ''].forEach((buttons) => point(place, buttons));
  return {
    ...player,
    click,
    open: (place) => [place, place].forEach(click),
    drag: (from, to, button = 'l') => [
      point(from, button),
      point([from[0] + 1, from[1]], button),
      point(to, button),
      point(to, ''),
    ],
    windows: () => player.machine.summary.windows,
    rect: (name) => player.state().windows.find((window) => window.name === name).rect,
    penAt: (x, y) => player.surface().pens[640 * y + x],
    tooltypes: async () => (await player.machine.saved(), readTooltypes(await player.disk.read(ICON))),
  };
}

async function inInfo(settings) {
  const player = await desktop(settings);
  player.press('Enter', 'Enter', 'ArrowRight', 'ArrowRight', 'i');
  await player.machine.saved();
  return player;
}

describe('the mouse', () => {
  test('opens the disk and a game by double clicks, but not by two slow ones', async () => {
    const player = await desktop();
    expect([player.penAt(300, 0), player.penAt(300, 100)]).toEqual([1, 0]);
    player.click(PLACES.disk);
    player.wait(1600);
    player.click(PLACES.disk);
    expect(player.windows()).toEqual([]);
    player.click(PLACES.disk);
    expect(player.text()).toContain('COLUMNS WellTrix Tile World CLI');
    player.open(PLACES.welltrix);
    expect(player.call()).toEqual({ game: 'welltrix', args: '', adapter: 'amiga', guarded: false });
    player.answer('');
    expect([player.call(), player.windows()]).toEqual([undefined, ['disk']]);
  });

  test('drags, sizes, orders and closes windows, and keeps them on the screen', async () => {
    const player = await desktop();
    player.open(PLACES.disk);
    player.open(PLACES.cli);
    player.drag([200, 28], [230, 48]);
    expect([player.rect('disk'), player.windows()]).toEqual([
      { x: 54, y: 44, width: 488, height: 72 },
      ['disk', 'cli'],
    ]);
    player.click([530, 48]);
    expect(player.windows()).toEqual(['cli', 'disk']);
    player.drag([536, 112], [900, 150]);
    expect(player.rect('disk')).toEqual({ x: 54, y: 44, width: 586, height: 110 });
    player.click([598, 48]);
    expect(player.windows()).toEqual(['disk', 'cli']);
    // A gadget that is let go of elsewhere does nothing.
    player.drag([66, 48], [300, 70]);
    player.click([14, 104]);
    expect(player.windows()).toEqual(['disk']);
  });

  test('has menus while its right button is held, whose items are ghosted until there is a selection', async () => {
    const player = await desktop();
    player.drag([30, 4], [30, 16], 'r');
    expect(player.windows()).toEqual([]);
    player.click(PLACES.disk);
    player.drag([30, 4], [30, 16], 'r');
    expect(player.windows()).toEqual(['disk']);
    player.drag(PLACES.welltrix, [204, 50]);
    expect(player.state().moved).toEqual({ WellTrix: [20, -6] });
    // A finger taps the bar instead.
    for (const place of [
      [220, 4],
      [220, 4],
      [220, 16],
    ])
      player.click(place);
    expect([player.state().moved, player.state().menus]).toEqual([{}, undefined]);
  });
});

test('the keys alone open, move, size and close, and so do the commands that a gamepad gives', async () => {
  const player = await desktop();
  player.press('Enter', 'Enter', 'Shift-ArrowRight', 'Ctrl-ArrowDown');
  expect(player.rect('disk')).toEqual({ x: 40, y: 24, width: 488, height: 80 });
  for (const command of ['right', 'right', 'right', 'right', 'menus', 'open'])
    player.machine.input({ type: 'press', command, source: 'pad' });
  expect(await player.run('echo I am in')).toEqual(['I am in']);
  player.press('Tab', 'Escape', 'Escape');
  expect(player.windows()).toEqual([]);
});

describe('Info', () => {
  test('adds, changes, deletes and saves tool types, and QUIT saves nothing', async () => {
    const player = await inInfo({ files: { [ICON]: writeTooltypes(undefined, ['LEVEL=2', 'SPEED=3', 'NEXT=OFF']) } });
    expect(player.text()).toMatch(/Which pieces come: 1 to \d[^]*1 of 3[^]*LEVEL=2/);
    player.press('Backspace', '9', 'Enter');
    expect(player.text()).toContain('That value will be ignored');
    player.press('Escape', 'i', 'ArrowDown');
    player.click([572, 164]);
    player.click([524, 164]);
    player.type('level=3');
    player.click([30, 188]);
    expect([await player.tooltypes(), player.windows()]).toEqual([['NEXT=OFF', 'level=3'], ['disk']]);
  });

  test("makes the icon if there is none, and shows and keeps what the site's editor saves meanwhile", async () => {
    const player = await inInfo();
    async function saveElsewhere(...entries) {
      await player.disk.write(ICON, writeTooltypes(undefined, entries));
      player.machine.input({ type: 'disk' });
      await player.machine.saved();
    }
    player.type('COLOR1=FF0000');
    player.press('Enter', 'Enter');
    expect(await player.tooltypes()).toEqual(['COLOR1=FF0000']);
    player.press('i');
    await saveElsewhere('COLOR1=00FF00', 'SPEED=2');
    expect(player.text()).toMatch(/1 of 2[^]*COLOR1=00FF00/);
    player.press('Backspace', 'F', 'Enter');
    await saveElsewhere('COLOR1=0000FF', 'LEVEL=2');
    player.press('Enter');
    expect(await player.tooltypes()).toEqual(['COLOR1=00FF0F', 'LEVEL=2']);
  });

  test('hides a NewIcons picture, keeps it, and says why it cannot save what the Amiga could not hold', async () => {
    const hidden = [' ', '*** DO NOT EDIT ***', 'IM1=\xe9'];
    const player = await inInfo({ files: { [ICON]: writeTooltypes(undefined, hidden) } });
    player.type('FONT=Ł');
    player.press('Enter', 'Enter');
    expect([await player.tooltypes(), player.text()]).toEqual([
      hidden,
      expect.stringContaining('that the Amiga does not'),
    ]);
    player.press('Backspace', 'x', 'Enter', 'Enter');
    expect(await player.tooltypes()).toEqual(['FONT=x', ...hidden]);
  });

  test.each([
    ['a damaged icon', { files: { [ICON]: writeTooltypes(undefined, ['A']).slice(0, 120) } }, 'WellTrix.info: '],
    ['a kiosk', { kiosk: true, files: { [ICON]: writeTooltypes(undefined, ['A']) } }, 'NOT WRITEABLE'],
  ])('changes nothing of %s', async (_, settings, words) => {
    const player = await inInfo(settings);
    player.type('B');
    for (const place of [
      [524, 164],
      [572, 164],
      [30, 188],
    ])
      player.click(place);
    await player.machine.saved();
    expect([player.text(), await player.disk.read(ICON)]).toEqual([
      expect.stringContaining(words),
      settings.files[ICON],
    ]);
  });
});

describe('icons', () => {
  test("the disk's own WellTrix.info shows its picture, inverted when it is selected", async () => {
    const player = await desktop({ files: { [ICON]: newIcon({ width: 40, height: 24, penAt: () => 2 }) } });
    player.open(PLACES.disk);
    const pens = [player.penAt(...PLACES.welltrix)];
    player.click(PLACES.welltrix);
    expect([...pens, player.penAt(...PLACES.welltrix)]).toEqual([2, 1]);
  });

  test.skipIf(!existsSync(SAMPLES) && !process.env.CI)('real ones have the sizes that their makers gave them', () => {
    const sizes = readdirSync(SAMPLES).map((name) => readPictures(readFileSync(new URL(name, SAMPLES)))[0]);
    expect(sizes.map(({ width, height }) => `${width}x${height}`)).toEqual(['46x46', '46x46', '8x8', '59x26']);
  });

  test('a thousand damaged ones are scrolled through, and one that is opened is an error in the bar', async () => {
    const player = await desktop({
      files: Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`${1000 + at}.info`, 'x'])),
    });
    player.press('Enter', 'Enter', ...Array(80).fill('ArrowDown'), 'Enter');
    expect(player.text()).toMatch(/^Error while opening 1199: 205[^]*1196 1197 1198 1199/);
  });
});

test.each([
  [
    'dir',
    ['     fonts (dir)', '  COLUMNS                          My notes', '  tworld                           WellTrix'],
  ],
  ['dir FONTS:', ['     Thin (dir)']],
  ['dir gone', ['Could not get information for gone']],
  ['type "my notes" opt n', ['    1 a←', '    2 b']],
  ['type :fonts/thin/8 OPT H', ['0000: 004869                                 .Hi']],
  ['type fonts', ["Can't open fonts"]],
  ['cd /', ["can't find /"]],
  ['cd', ['Overscan:']],
  ['delete x', ['Unknown command delete']],
])('the CLI answers %s', async (command, lines) => {
  const player = await desktop({ args: 'cd fonts/thin', files: { 'My notes': 'a\x1b\nb', 'fonts/Thin/8': '\0Hi' } });
  await player.run('cd //');
  expect(await player.run(command)).toEqual(lines);
});

test('the CLI runs a first command under the rules for links', async () => {
  const player = await desktop({ args: 'WellTrix topaz/9', guarded: true });
  player.wait(1100);
  expect(player.call()).toEqual({ game: 'welltrix', args: 'topaz/9', adapter: 'amiga', guarded: true });
});

test.each(DISPLAY_MODES)('in $id every window can be read', async ({ id }) => {
  const player = await inInfo({ mode: id });
  expect(player.text()).toMatch(/NAME WellTrix[^]*TOOL TYPES none[^]*ADD DEL\nSAVE QUIT/);
  player.press('Escape', 'ArrowRight', 'ArrowRight', 'Enter');
  expect(player.text()).toMatch(/CLI\nNew CLI process 1\. Try HELP\.\n1>$/);
  player.machine.draw();
});

test('whatever is pressed and pointed at, nothing faults, and a reload brings back the same screen', async () => {
  const share = fc.nat(40).map((step) => step / 40);
  const action = fc.oneof(
    fc.tuple(
      fc.constant('press'),
      fc.constantFrom('Enter', 'Enter', 'x', 'Backspace', ...BINDINGS.flatMap(({ keys }) => keys)),
    ),
    fc.tuple(fc.constant('point'), share, share, fc.constantFrom('', 'l', 'l', 'r')),
  );
  const modes = fc.constantFrom('amiga', 'cga-text', 'tandy');
  const property = fc.asyncProperty(
    modes,
    fc.array(action, { minLength: 40, maxLength: 40 }),
    async (mode, actions) => {
      const player = await inInfo({ mode });
      for (const [name, ...values] of actions) {
        player[name](...values);
        player.answer('');
        await player.machine.saved();
      }
      player.machine.input({ type: 'pause' });
      const returning = await desktop({ mode, disk: player.disk });
      returning.restore(JSON.parse(JSON.stringify(player.state())));
      await Promise.all([player.machine.saved(), returning.machine.saved()]);
      player.press('Home');
      returning.press('Home');
      expect([returning.text(), player.events('error')]).toEqual([player.text(), []]);
    },
  );
  await fc.assert(property, { numRuns: 20, seed: 1990 });
});

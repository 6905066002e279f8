import { describe, expect, test } from 'vitest';
import { builtIn, SOUND_NAMES } from '../../src/games/welltrix/tunes.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { writeTooltypes } from '../../src/games/welltrix/index.ts';
import { divisorFor, TIMER_CLOCK_HZ } from '../../src/hardware/pc-speaker.ts';
import { diskFont } from '../support/amiga-font.ts';
import { rig } from '../support/rig.ts';
import { peakOf } from '../support/spectrum.ts';
import { place } from '../support/welltrix-bot.ts';

const icon = (...entries) => ({ 'welltrix.INFO': writeTooltypes(undefined, entries) });
const optionsOf = async (settings) => (await rig(welltrix, settings)).options();
const coloursOf = (player) => [...new Set(Buffer.from(player.pixels()).toString('hex').match(/.{8}/g))].toSorted();
const pictureOf = async (settings) => Buffer.from((await rig(welltrix, settings)).pixels()).toString('base64');

describe('tooltypes', () => {
  test('have defaults', async () => {
    expect(await optionsOf()).toMatchObject({
      COLOR0: 0,
      COLOR3: 0xff0000,
      LEVEL: 1,
      SPEED: 1,
      MOVE: 'NORMAL',
      NEXT: true,
      SOUND: true,
      VERBOSE: false,
    });
  });

  test('come from the attribute, then the command line, then the icon', async () => {
    const settings = {
      tooltypes: 'SPEED=6',
      args: 'SPEED=5 LEVEL=3',
      files: icon('SPEED=4', 'LEVEL=2', 'VOLUME=7', 'VOLUME=8', 'OTHER'),
    };
    const player = await rig(welltrix, settings);
    expect([player.options(), player.events('error')]).toEqual([
      expect.objectContaining({ SPEED: 6, LEVEL: 3, VOLUME: 7 }),
      [],
    ]);
  });

  test('ignore case and blanks, may be quoted, and are disabled by brackets', async () => {
    const expected = { LEVEL: 2, MOVE: 'CLOCK', SPEED: 1, SOUND: true, FONT: '', SCOREFILE: 'My Scores', NEXT: false };
    const tooltypes = 'level = 2\r\nMove=clock (SPEED=4)\t( SOUND = OFF ) FONT= ScoreFile="My Scores"\n"NEXT = off"';
    expect(await optionsOf({ tooltypes })).toMatchObject(expected);
    const files = icon(' le vel = 2 ', 'move=Clock', '(SPEED=4)', 'SOUND_X=OFF', 'SCOREFILE=My Scores', 'NEXT=OFF');
    expect(await optionsOf({ files })).toMatchObject(expected);
  });

  test.each([
    ['LEVEL=4', 'it takes 1 to 3'],
    ['SPEED=0', 'it takes 1 to 6'],
    ['VOLUME=65', 'it takes 0 to 64'],
    ['COLOR2=red', 'it takes six hex digits'],
    ['MOVE=FAST', 'it takes NORMAL or CLOCK'],
    ['NEXT=maybe', 'it takes ON or OFF'],
    ['WINDOW=big', 'it takes CON:x/y/width/height/title'],
    ['SCOREFILE=../x', 'it takes a file or directory'],
    ['COLOUR1=FFFFFF', 'there is no such tooltype'],
  ])('%s is shown and reported, and the default is used', async (tooltypes, message) => {
    const player = await rig(welltrix, { tooltypes });
    expect(player.text()).toContain(`${tooltypes}: ${message}`);
    expect(player.events('error')[0].message).toContain(`${tooltypes}: ${message}`);
    expect(player.options()).toEqual(await optionsOf());
  });

  test('a damaged icon is reported by name', async () => {
    expect((await rig(welltrix, { files: { 'WellTrix.info': 'LEVEL=2' } })).text()).toContain(
      'WellTrix.info: it is not a Workbench icon',
    );
  });

  test.each(['amiga', 'amiga-pal'])('in %s the screen holds exactly the four colours, cut to 12 bits', async (mode) => {
    const player = await rig(welltrix, { mode, tooltypes: 'COLOR0=123456 COLOR1=FF8A00 COLOR2=0f9fef COLOR3=ABCDEF' });
    const expected = ['0099eeff', '113355ff', 'aacceeff', 'ff8800ff'];
    expect(coloursOf(player)).toEqual(expected);
    player.press(' ');
    expect(coloursOf(player)).toEqual(expected);
  });

  test("change while playing, and leave the game and the player's own choices alone", async () => {
    const player = await rig(welltrix, { tooltypes: 'COLOR1=00FF00' });
    player.press(' ', 'n');
    const { game } = player.state().scenes[0];
    player.setTooltypes('COLOR1=FF00FF');
    expect(coloursOf(player)).toContain('ff00ffff');
    await player.machine.saved();
    expect([player.state().scenes[0].game, player.options().NEXT]).toEqual([game, false]);
  });

  test('VERBOSE opens a window where WINDOW says', async () => {
    const player = await rig(welltrix, { tooltypes: 'VERBOSE=ON WINDOW="CON:100/100/300/50/My log"' });
    player.press(' ');
    expect(player.text()).toMatch(/My log\n[^]*level 1, speed 1/);
    player.point(110 / 640, 104 / 200, 'l');
    expect(player.text()).not.toContain('My log');
  });

  test.each([
    ['', 'WellTrix.Scores'],
    ['S:WellTrix.Scores', 's/WellTrix.Scores'],
    ['S:', 's/WellTrix.Scores'],
    ['DH0:Games/Best', 'dh0/Games/Best'],
    ['new/', 'new/WellTrix.Scores'],
    ['Drawer', 'Drawer/WellTrix.Scores'],
    ['Columns.his', 'WellTrix.Scores'],
    ['save/init', 'WellTrix.Scores'],
  ])('SCOREFILE=%s saves to %s', async (value, path) => {
    const player = await rig(welltrix, { tooltypes: `SCOREFILE=${value}`, files: { 'drawer/other': 'x' } });
    place(player, '  ');
    player.press('Escape', 'Z', 'Enter');
    expect(await player.file(path)).toMatch(/^\d+ +Z\r\n$/);
  });
});

describe('fonts', () => {
  const files = { ...diskFont('Slim'), ...diskFont('Tall', { height: 12 }), ...diskFont('Gaudy', { style: 0x40 }) };

  test('a size may follow after a blank', async () => {
    expect(await optionsOf({ args: 'topaz 9 LEVEL = 2 SPEED= 3' })).toMatchObject({
      FONT: 'topaz/9',
      LEVEL: 2,
      SPEED: 3,
    });
  });

  test('Topaz 8 is the system font, and 9, 11 and a disk font each look different', async () => {
    const pictures = await Promise.all(
      ['', 'topaz', 'Topaz/9', 'topaz.11', 'slim'].map((args) => pictureOf({ args, files })),
    );
    expect([pictures[0] === pictures[1], new Set(pictures).size]).toEqual([true, 4]);
    expect((await pictureOf({ tooltypes: 'FONT=SLIM.font/8', files })) === pictures[4]).toBe(true);
  });

  test.each([
    ['tall/12', 'it is taller than 11'],
    ['slim.9', 'there is no FONTS:slim/9'],
    ['Helvetica/11', 'there is no FONTS:Helvetica/11'],
    ['gaudy', 'it is a colour font'],
  ])('%s falls back with a note', async (args, cause) => {
    expect((await rig(welltrix, { args, files })).text()).toContain(`Font ${args}: ${cause}. Using the system font`);
  });
});

describe('sound', () => {
  const firstCue = async (settings) => {
    const player = await rig(welltrix, settings);
    player.press(' ');
    return player.events('sound')[0]?.cue;
  };

  test('goes through Paula in the Amiga modes, and otherwise the PC speaker', async () => {
    expect(await firstCue({ tooltypes: 'VOLUME=16' })).toMatchObject({
      chip: 'paula',
      clockHz: 3579545,
      queued: true,
      sample: { volume: 16 },
    });
    expect(await firstCue({ mode: 'amiga-pal' })).toMatchObject({ clockHz: 3546895 });
    expect(await firstCue({ mode: 'vga' })).toMatchObject({ chip: 'pc-speaker' });
    expect(await firstCue({ tooltypes: 'SOUND=OFF' })).toBeUndefined();
  });

  test("the user's file is played in any mode, and one that cannot be falls back", async () => {
    const settings = { tooltypes: 'SOUND_OVER=DH0:Sounds/Bang', mode: 'vga' };
    expect((await firstCue({ ...settings, files: { bang: 'ab' } })).sample.channels).toEqual([Int8Array.of(97, 98)]);
    for (const files of [{}, { bang: 'FORM' }])
      expect(await firstCue({ ...settings, files })).toEqual(await firstCue({ mode: 'vga' }));
  });

  test('the seven built-in effects differ, are short, and end quietly', async () => {
    await welltrix.loadSamples();
    const sounds = SOUND_NAMES.map(builtIn).map(({ tune, sample }) => ({ tune, sample: sample() }));
    expect(new Set(sounds.map(({ sample }) => sample.channels[0].join())).size).toBe(7);
    for (const {
      sample: {
        channels: [data],
        rateHz,
      },
      tune,
    } of sounds) {
      expect([data.length / rateHz < 1.2, peakOf(data) > 40, peakOf(data.slice(-4)) < 3]).toEqual([true, true, true]);
      expect(tune.filter(([hz]) => Math.abs(TIMER_CLOCK_HZ / divisorFor(hz) / hz - 1) > 0.001)).toEqual([]);
    }
  });
});

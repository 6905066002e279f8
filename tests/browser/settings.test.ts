import { afterEach, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mount } from '../../src/browser/index.ts';
import { columns } from '../../src/games/columns/game.ts';
import { withoutSound } from '../support/without-sound.ts';

const KEY = 'overscan:chosen:settings';

/** Later releases must still read this. */
const VERSION_1 =
  '{"version":1,"modes":{"columns":"cga-color","welltrix":"ega"},"monitor":"amber","palette":"green-red","brightness":0.6,"contrast":0.7,"curvature":0,"volume":0.25}';

withoutSound();
afterEach(() => {
  document.body.replaceChildren();
  vi.restoreAllMocks();
  localStorage.clear();
});

async function started(attributes) {
  const game = mount(document.body, { storage: 'chosen', clock: 'manual', controls: true, ...attributes });
  game.style.width = '400px';
  await game.ready;
  game.focus();
  return game;
}

const settingsOf = ({ mode, monitor, palette, brightness, contrast, curvature, volume }) => [
  mode,
  monitor,
  palette,
  brightness,
  contrast,
  curvature,
  volume,
];
const control = (game, label) => game.shadowRoot.querySelector(`[aria-label="${label}"]`);

/** Gives COLUMNS more preferences. */
function preferring(extra) {
  const launch = columns.launch.bind(columns);
  vi.spyOn(columns, 'launch').mockImplementation(async (system) => {
    const { program, preferences } = await launch(system);
    return { program, preferences: { ...preferences, ...extra } };
  });
}

test('a version 1 record is read, with a mode for each game', async () => {
  localStorage.setItem(KEY, VERSION_1);
  expect(settingsOf(await started())).toEqual(['cga-color', 'amber', 'green-red', 0.6, 0.7, 0, 0.25]);
  expect((await started({ game: 'welltrix' })).mode).toBe('ega');
  expect((await started({ storage: 'another' })).mode).toBe('vga');
});

test('what the player chooses by key or toolbar is remembered, and what the page sets is not', async () => {
  const [other, game] = [await started({ controls: false }), await started()];
  await userEvent.keyboard('{Shift>}{F2}{F4}{/Shift}');
  other.choose({ contrast: 0.9 });
  Object.assign(control(game, 'Volume'), { value: 0.4 }).dispatchEvent(new Event('input'));
  Object.assign(game, { mode: 'ega', brightness: 0.1, monitor: 'green' });
  expect(JSON.parse(localStorage.getItem(KEY))).toEqual({
    version: 1,
    modes: { columns: 'vga-text' },
    monitor: 'flat',
    contrast: 0.9,
    volume: 0.4,
  });
  expect(() => game.choose({ monitor: 'plasma' })).toThrow('monitor="plasma" is not valid');
  const record = localStorage.getItem(KEY);
  game.choose({ music: undefined, volume: undefined });
  expect([game.music, localStorage.getItem(KEY)]).toEqual([false, record]);
});

test('the page and the command line come before what is remembered, and leave it alone', async () => {
  localStorage.setItem(KEY, VERSION_1);
  expect(await started({ mode: 'ega', monitor: 'auto' })).toMatchObject({ mode: 'ega', monitor: 'auto', volume: 0.25 });
  expect((await started({ adapter: 'vga' })).mode).toBe('vga');
  preferring({ insistsOnMode: true });
  expect((await started()).mode).toBe('vga');
  expect(localStorage.getItem(KEY)).toBe(VERSION_1);
});

test.each(['{"version":1,"mo', 'null', '{"version":1,"modes":7}', '{"version":2,"modes":{},"monitor":"amber"}'])(
  'the record %s is neither used nor overwritten',
  async (record) => {
    localStorage.setItem(KEY, record);
    const game = await started();
    await userEvent.keyboard('{F4}');
    expect([game.monitor, localStorage.getItem(KEY)]).toEqual(['ibm-5153', record]);
  },
);

test('values that are not valid give way to the defaults', async () => {
  localStorage.setItem(KEY, '{"version":1,"modes":{"columns":"xga"},"monitor":"plasma","volume":9,"contrast":{}}');
  expect(settingsOf(await started())).toEqual(['vga', 'auto', 'cyan-magenta', 0.5, 0.5, 0.5, 1]);
});

test.each(['none', 'getItem', 'setItem'])('a choice holds, and nothing is kept, with %s', async (fault) => {
  if (fault !== 'none') {
    vi.spyOn(Storage.prototype, fault).mockImplementation(() => {
      throw new DOMException('denied', 'SecurityError');
    });
  }
  const game = await started(fault === 'none' ? { storage: 'none' } : {});
  game.choose({ mode: 'ega', volume: 0 });
  expect([game.mode, game.volume, localStorage.length]).toEqual(['ega', 0, 0]);
});

test('a switch by key, toolbar or property names the mode', async () => {
  const game = await started();
  const badge = () => game.shadowRoot.querySelector('[role=status]').textContent;
  const names = [badge()];
  game.shadowRoot.activeElement.dispatchEvent(
    new KeyboardEvent('keydown', { key: 'F2', code: 'F2', bubbles: true, composed: true }),
  );
  names.push(badge());
  Object.assign(control(game, 'Display mode'), { value: 'hercules' }).dispatchEvent(new Event('change'));
  names.push(badge());
  game.mode = 'ega';
  expect([...names, badge()]).toEqual(['', 'VGA 256, 320 × 200', 'Hercules, 720 × 348', 'EGA, 640 × 350']);
});

test("the toolbar offers CGA's palettes in cga-color only, and the pixels follow", async () => {
  const game = await started();
  await userEvent.click(control(game, 'Picture'));
  expect(control(game, 'Palette').checkVisibility()).toBe(false);
  game.mode = 'cga-color';
  await userEvent.selectOptions(control(game, 'Palette'), 'green-red-dim');
  const colours = new Set(new Uint32Array((await game.screenshot()).data.buffer));
  expect([0xff000000, 0xff00aa00, 0xff0000aa, 0xff0055aa]).toEqual(expect.arrayContaining([...colours]));
  expect([game.palette, colours.size > 1]).toEqual(['green-red-dim', true]);
});

test('a program that wants the full screen gets it at the first gesture, and only then', async () => {
  preferring({ fullScreen: true });
  const request = vi.spyOn(Element.prototype, 'requestFullscreen').mockResolvedValue();
  vi.spyOn(document, 'fullscreenEnabled', 'get').mockReturnValue(true);
  await started();
  expect(request).not.toHaveBeenCalled();
  await userEvent.keyboard('0j');
  expect(request).toHaveBeenCalledTimes(1);
});

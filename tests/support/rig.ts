import { openDisk } from '../../src/system/disk.ts';
import { scanOut } from '../../src/hardware/scan-out.ts';
import { namedKey, readKey } from '../../src/system/keys.ts';
import { Machine } from '../../src/system/machine.ts';
import { cueFor } from '../../src/system/sound/cue.ts';

const toKey = (key) => (typeof key === 'string' ? namedKey(key) : readKey(key));

/** A headless machine, worked as a person would work it. `files` maps paths to text or bytes. */
export async function rig(game, { files = {}, disk = openDisk(), ...settings } = {}) {
  for (const [path, content] of Object.entries(files)) {
    await disk.write(path, typeof content === 'string' ? new TextEncoder().encode(content) : content);
  }
  const events = [];
  let program, surface;
  async function launch(system) {
    const launched = await game.launch(system);
    program = launched.program;
    const draw = program.draw.bind(program);
    program.draw = (given) => draw((surface = given));
    return launched;
  }
  const machine = await Machine.start(
    { ...game, launch },
    { seed: 1990, date: () => Date.UTC(2026, 11, 30), disk, ...settings },
    (event) => events.push(event.type === 'sound' ? { type: 'sound', cue: cueFor(event.sound, event.mode) } : event),
  );
  if (settings.mode) machine.mode = settings.mode;
  const saveReader = await game.loadSaveReader?.();
  await Promise.all([machine.pendingArt, game.loadSamples?.()]);
  const down = (key) => machine.input({ type: 'key-down', key: toKey(key) });
  const up = (key) => machine.input({ type: 'key-up', key: toKey(key) });
  const press = (...keys) => keys.map((key) => [down(key), up(key)][0]).at(-1);
  return {
    machine,
    disk,
    down,
    up,
    press,
    type: (text) => press(...Array.from(text)),
    /** x and y are shares of the picture, and `buttons` holds l or r for each that is down. */
    point: (x, y, buttons = '') =>
      machine.input({ type: 'pointer', x, y, left: buttons.includes('l'), right: buttons.includes('r') }),
    wait: (ms) => machine.advance(ms),
    text: () => machine.text(),
    state: () => machine.state.program,
    /** The scenes themselves, for a loop that only looks. A copy of the state costs more than a tick does. */
    scenes: () => program.state.scenes,
    /** The game in progress as it would come back from storage, or undefined if there is none. */
    saved: () => (machine.status.inProgress ? JSON.parse(JSON.stringify(machine.state.program)) : undefined),
    restore: (saved, format = 2) => machine.restoreSaved(saveReader, saved, format),
    setTooltypes: (tooltypes) => machine.input({ type: 'tooltypes', tooltypes }),
    /** The surface that the program draws on, with a fresh frame on it. */
    surface: () => (machine.draw(), surface),
    /** The same, with the adapter that it was drawn on. */
    frame: () => ({ video: machine.draw(), surface }),
    /** WellTrix's options in force: its tooltypes, and over them the player's choices. */
    options: () => program.setup.options,
    pixels: () => scanOut(machine.draw()),
    events: (type) => events.filter((event) => event.type === type),
    forgetEvents: () => events.splice(0),
    async file(path) {
      await machine.saved();
      const bytes = await disk.read(path);
      return bytes && new TextDecoder().decode(bytes);
    },
  };
}

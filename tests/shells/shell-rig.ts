import { loadShell } from '../../src/shells/load.ts';
import { rig } from '../support/rig.ts';

/** A shell with no host, so that its calls stay in its status until the test answers them. */
export async function shellRig(id, settings) {
  const player = await rig(await loadShell(id), settings);
  const { machine } = player;
  const console = () => player.state().console;
  return {
    ...player,
    line: () => console().field.text,
    call: () => machine.status.call,
    answer: (output) => machine.input({ type: 'returned', output }),
    /** Types a command, and gives the lines that it printed. */
    async run(command) {
      const before = console().lines.length + 1;
      player.type(command);
      player.press('Enter');
      await machine.saved();
      return console().lines.slice(before);
    },
  };
}

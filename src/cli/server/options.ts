/** The options that belong to the command itself, whatever the game. */

export const PICTURE_OPTIONS = ['adapter', 'mode', 'monitor'] as const;

export type ServerOptions = Partial<Record<(typeof PICTURE_OPTIONS)[number] | 'port', string>> & { open: boolean };

export const SERVER_OPTIONS_HELP = [
  '  --no-open         only print the address',
  '  --port N          serve on that port, or with 0 on any free one',
  '  --adapter NAME    the machine: cga, tandy, ega, vga, hercules or amiga',
  '  --mode ID         the display mode, such as cga-composite or amiga-lores',
  '  --monitor NAME    auto, flat, or a monitor by name',
];

/** Parts the server's options, which may stand anywhere before `--`, from the command line's other words. */
export function takeServerOptions(commandLine: readonly string[]): [words: string[], options: ServerOptions] {
  const options: ServerOptions = { open: true };
  const [waiting, words]: string[][] = [[...commandLine], []];
  for (let word = waiting.shift(); word !== undefined; word = waiting.shift()) {
    const [spelling, attached] = word.split(/=(.*)/s) as [string, string?];
    const name = [...PICTURE_OPTIONS, 'port' as const].find((each) => spelling === `--${each}`);
    if (name) {
      options[name] = attached ?? waiting.shift();
      if (!options[name]) throw new Error(`option ${spelling} needs a value`);
    } else if (word === '--no-open') options.open = false;
    else words.push(word, ...(word === '--' ? waiting.splice(0) : []));
  }
  return [words, options];
}

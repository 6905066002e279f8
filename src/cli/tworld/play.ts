/** `overscan tworld` with no report asked for: the game, in the browser. */
import { basename } from 'node:path';
import { quoted, type CommandLine } from '../../games/tworld/command-line.ts';
import { messageOf } from '../../system/errors.ts';
import { resolveLinks, type DiskLayout, type Place } from '../disk/layout.ts';
import { exists, readFile } from '../files.ts';
import { serveGame } from '../server/game.ts';
import type { ServerOptions } from '../server/options.ts';
import { type Directories, isPath } from './directories.ts';
import { SOLUTIONS, tileWorldLayout } from './layout.ts';
import { libraryOn } from './offered-sets.ts';
import { holdsSolutions, solutionPathOf, warnIfOnlyHere } from './selection.ts';

const FLAGS = { quiet: '-q', pedantic: '-P', noPasswords: '-p', readOnly: '-r', fullScreen: '-F', histogram: '-H' };

export async function play(line: CommandLine, directories: Directories, options: ServerOptions): Promise<number> {
  const named: Place[] = [];
  /** Puts a file that the command line names on the disk, and gives the word for it there. */
  function admit(word: string, isSolutions: boolean): string {
    const path = isPath(word) ? `${isSolutions ? 'solutions' : 'set'}/${basename(word)}` : `save/${word}`;
    const format = isSolutions && !line.readOnly ? SOLUTIONS : undefined;
    if (isSolutions || isPath(word))
      named.push({ path, file: resolveLinks(solutionPathOf(word, directories)), format });
    return isPath(word) ? path : word;
  }
  const { set, solutionFile } = line;
  // The set is read now so that an error names it by the path that was typed.
  if (set !== undefined && isPath(set)) readFile(set);
  if (solutionFile !== undefined) warnIfOnlyHere(solutionFile, directories);
  const onDisk: CommandLine = {
    ...line,
    directories: {},
    set: set && admit(set, solutionFile === undefined && holdsSolutions(solutionPathOf(set, directories))),
    solutionFile: solutionFile && admit(solutionFile, true),
  };
  const layout = (): DiskLayout => tileWorldLayout(directories, named, line.readOnly);
  if (set !== undefined) await checkSet(set, onDisk, layout());
  return serveGame({ game: 'tworld', args: argsOf(onDisk), layout }, options);
}

/** Throws the error that the game would give for a set, so that no browser is opened only to show it. */
async function checkSet(word: string, line: CommandLine, layout: DiskLayout): Promise<void> {
  try {
    await libraryOn(layout, line).open();
  } catch (error) {
    const message = isPath(word) ? messageOf(error).replace(line.set!, () => word) : messageOf(error);
    const advice = !isPath(word) && exists(word) ? ` Write ./${word} for the file here.` : '';
    throw new Error(message + advice, { cause: error });
  }
}

function argsOf(line: CommandLine): string {
  return [
    ...Object.entries(FLAGS).flatMap(([name, flag]) => (line[name as keyof typeof FLAGS] ? flag : [])),
    ...(line.volume === undefined ? [] : [`-n${line.volume}`]),
    `--audio-buffer=${line.audioBufferDoublings}`,
    '--',
    ...[line.set, line.level?.toString(), line.solutionFile].flatMap((word) => (word ? quoted(word) : [])),
  ].join(' ');
}

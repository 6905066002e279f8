import type { Adapter } from '../../system/index.ts';

export const SCORE_FILE = 'COLUMNS.HIS';

export interface Options {
  /** The later of /T and /G. */
  display?: 'text' | 'graphics';
  silent: boolean;
  monochrome: boolean;
  /** /C: how many scores each person keeps. */
  cut?: number;
  help: boolean;
}

/** A switch with its number, or any other word. A word ends at a blank or at the next switch. */
const WORD = /[/-]c\s*(?:[:=]\s*)?(?<count>\d+)(?=$|[\s/-])|[/-]*[^\s/-]+|\S/gi;

/** Reads a DOS command line, with or without the program's name. Throws what is wrong with it. */
export function readOptions(args: string): Options {
  const options: Options = { silent: false, monochrome: false, help: false };
  for (const { 0: word, groups } of args.replace(/^\s*columns(\.exe)?(?=$|[\s/-])/i, '').matchAll(WORD)) {
    const letter = /^[/-](.)$/.exec(word)?.[1].toUpperCase();
    if (Number(groups?.count) > 0) options.cut = Number(groups?.count);
    else if (letter === 'T') options.display = 'text';
    else if (letter === 'G') options.display = 'graphics';
    else if (letter === 'S') options.silent = true;
    else if (letter === 'M') options.monochrome = true;
    else if (letter === '?') options.help = true;
    else if (/^[/-]c(?![a-z])/i.test(word))
      throw new Error(`COLUMNS: ${word} needs a whole number, 1 or more, as in /C 3`);
    else throw new Error(`COLUMNS: Unknown switch ${word}`);
  }
  return options;
}

/** Taking one /C out can join the halves of another, so what is left is looked at again. */
export function withoutCut(args: string): string {
  const rest = args.replace(WORD, (word, count?: string) => (count === undefined ? word : ' '));
  return rest === args ? args : withoutCut(rest.replace(/\s+/g, ' ').trim());
}

export function firstMode(adapter: Adapter, { display }: Options): string {
  if (adapter === 'cga') return display === 'graphics' ? 'cga-mono' : 'cga-text';
  if (display !== 'text' || adapter === 'amiga') return adapter;
  // Tandy's text modes are CGA's.
  return adapter === 'tandy' ? 'cga-text' : `${adapter}-text`;
}

import { quotedIfNeeded, type CommandLine } from './command-line.ts';

/** The command line that shows someone else a level, whether or not they have come so far, or else the list of sets. */
export function argsShowing(line: CommandLine, place?: { name: string; level: number }): string {
  const flags = {
    '-p': line.noPasswords || (place?.level ?? 1) > 1,
    '-P': line.pedantic,
    '-q': line.quiet,
    '-r': line.readOnly,
  };
  const words = Object.entries(flags).flatMap(([flag, isOn]) => (isOn ? flag : []));
  if (!place) return words.join(' ');
  // A set that was given by its path has no other name.
  const name = /[/\\]/.test(line.set ?? '') && line.set!.endsWith(place.name) ? line.set! : place.name;
  return [...words, ...(name.startsWith('-') ? ['--'] : []), quotedIfNeeded(name), place.level].join(' ');
}

/** Names of eight and three characters for files that have longer ones, and wildcards that match either. */
import type { FileEntry } from '../../system/index.ts';

export interface DosEntry extends FileEntry {
  readonly stem: string;
  readonly extension: string;
  /** The short name, which is the file's own in capitals if that fits. */
  readonly short: string;
}

const FORBIDDEN = /[^!-~]|[."/\\[\]:<>|+=;,*?]/g;

/** Splits at the last dot, or with `indexOf` at the first. */
function partsOf(name: string, find: 'indexOf' | 'lastIndexOf' = 'lastIndexOf'): [stem: string, extension: string] {
  const dot = name[find]('.');
  return dot > 0 ? [name.slice(0, dot), name.slice(dot + 1)] : [name, ''];
}

export function withShortNames(entries: readonly FileEntry[]): DosEntry[] {
  const taken = new Set(entries.map(({ name }) => name.toUpperCase()));
  const counts = new Map<string, number>();
  return entries.map((entry) => {
    const [long, longExtension] = partsOf(entry.name.toUpperCase()).map((part) => part.replace(FORBIDDEN, ''));
    const extension = longExtension.slice(0, 3);
    const joined = (stem: string): string => (extension ? `${stem}.${extension}` : stem);
    let stem = long.slice(0, 8);
    const family = joined(long.slice(0, 6));
    for (let isFree = joined(stem) === entry.name.toUpperCase(); !isFree; taken.add(joined(stem))) {
      const mark = `~${counts.set(family, (counts.get(family) ?? 0) + 1).get(family)}`;
      stem = long.slice(0, 8 - mark.length) + mark;
      isFree = !taken.has(joined(stem));
    }
    return { ...entry, stem, extension, short: joined(stem) };
  });
}

export function byShortName(entries: readonly FileEntry[], name: string): FileEntry | undefined {
  return withShortNames(entries).find(({ short }) => short === name.toUpperCase());
}

/** `?` is one character or none, and `*` is the rest of its part. A pattern without a dot takes any extension. */
export function matches({ name, short }: DosEntry, pattern: string): boolean {
  const wanted = partsOf(
    (pattern.startsWith('.') ? '*' : '') + pattern.toUpperCase() + (pattern.includes('.') ? '' : '.*'),
  );
  const spellings = [partsOf(short), partsOf(name.toUpperCase()), partsOf(name.toUpperCase(), 'indexOf')];
  return spellings.some((parts) => parts.every((part, at) => fits(part, wanted[at])));
}

function fits(part: string, pattern: string): boolean {
  const [fixed] = pattern.split('*');
  const isTooLong = fixed === pattern && part.length > fixed.length;
  return !isTooLong && fixed.split('').every((wanted, at) => wanted === '?' || wanted === part[at]);
}

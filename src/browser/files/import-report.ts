/** The results of an import, in sentences for the player. Only what went plainly is ever reduced to a count. */
import type { ImportResult } from './import-result.ts';

/** A list of more files than this gives the first few, and counts the rest. */
const MOST_NAMED = 4;

/** All of the results as `report`, and the refusals alone. */
export function describeImport(results: readonly ImportResult[]): { report: string; refusals: string } {
  const ofType = <Type extends ImportResult['type']>(wanted: Type): (ImportResult & { type: Type })[] =>
    results.filter((result): result is ImportResult & { type: Type } => result.type === wanted);
  const [copied, skipped] = [ofType('copied'), ofType('skipped').map(({ name }) => name)];
  const unnamed = copied.filter(({ awaitsNaming }) => awaitsNaming).map(({ path }) => path);
  const refusals = describeRefusals(ofType('refused'));
  const unchanged = ofType('unchanged').length;
  const sentences = [
    ...describeCopies(copied),
    ...ofType('merged').map(({ message }) => message),
    ...describeSetAside(ofType('set-aside')),
    unchanged > 0 && `${unchanged} ${unchanged > 1 ? 'files were' : 'file was'} on the disk already.`,
    ...ofType('remark').map(({ message }) => message),
    unnamed.length > 0 && `No game will use ${listed(unnamed)} unless its settings name ${them(unnamed)}.`,
    skipped.length > 0 && `Skipped ${listed(skipped)}, which no game uses.`,
    ...refusals,
  ];
  return { report: sentences.filter(Boolean).join(' '), refusals: refusals.join(' ') };
}

function describeCopies(copied: readonly (ImportResult & { type: 'copied' })[]): string[] {
  const replacing = copied.filter(({ oldKeptAs, note }) => oldKeptAs && !note);
  const counted = new Set(replacing.slice(MOST_NAMED));
  const isLong = copied.length > MOST_NAMED;
  const named = copied.filter((result) => !isLong || ((result.oldKeptAs ?? result.note) && !counted.has(result)));
  return [
    isLong ? `Added ${copied.length} files.` : '',
    ...named.flatMap(({ path, oldKeptAs, note = '' }) => [
      `Added ${path}.`,
      oldKeptAs ? `The one before is kept as ${oldKeptAs}.` : '',
      note,
    ]),
    counted.size > 0 ? `Old copies of ${counted.size} more are kept as .bak files.` : '',
  ];
}

function describeSetAside(results: readonly (ImportResult & { type: 'set-aside' })[]): string[] {
  if (results.length <= MOST_NAMED) {
    return results.map(({ path, keptAs }) => `Your ${path} stays, and the backup's is kept as ${keptAs}.`);
  }
  return [`Your ${listed(results.map(({ path }) => path))} stay, and the backup's are kept as .bak files.`];
}

/** Every cause is given, but many files with one cause share a sentence. */
function describeRefusals(results: readonly (ImportResult & { type: 'refused' })[]): string[] {
  const byCause = new Map<string, string[]>();
  for (const { name, cause } of results) byCause.set(cause, [...(byCause.get(cause) ?? []), name]);
  return [...byCause].flatMap(([cause, names]) =>
    names.length > MOST_NAMED
      ? `${listed(names)} were not added. For each, ${cause}.`
      : names.map((name) => `${name} was not added: ${cause}.`),
  );
}

function listed(names: readonly string[]): string {
  const shown =
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}

function them(names: readonly string[]): string {
  return names.length > 1 ? 'them' : 'it';
}

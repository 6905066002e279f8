/** What became of one file that the player added. */
export type ImportResult =
  | { readonly type: 'copied'; readonly path: string; readonly oldKeptAs?: string; readonly note?: string }
  | { readonly type: 'merged'; readonly message: string }
  | { readonly type: 'refused'; readonly name: string; readonly cause: string };

/** When more files than this are added, the report counts them rather than naming each. */
const MOST_NAMED = 4;
/** A report that only counts the files still names this many of those that replaced another. */
const MOST_REPLACEMENTS_NAMED = 3;

/** The results in sentences for the player: all of them as `report`, and the refusals alone. */
export function describeImport(results: readonly ImportResult[]): { report: string; refusals: string } {
  const refused = results.filter(({ type }) => type === 'refused').map(sentenceOf);
  const added = results.filter(({ type }) => type !== 'refused');
  const replacements = added.filter((result) => result.type === 'copied' && result.oldKeptAs);
  const sentences =
    added.length > MOST_NAMED
      ? [`Added ${added.length} files.`, ...replacements.slice(0, MOST_REPLACEMENTS_NAMED).map(sentenceOf)]
      : added.map(sentenceOf);
  return { report: [...sentences, ...refused].join(' '), refusals: refused.join(' ') };
}

function sentenceOf(result: ImportResult): string {
  if (result.type === 'merged') return result.message;
  if (result.type === 'refused') return `${result.name} was not added: ${result.cause}.`;
  const { path, oldKeptAs, note } = result;
  return [`Added ${path}.`, oldKeptAs && `The one before is kept as ${oldKeptAs}.`, note].filter(Boolean).join(' ');
}

/** Throws unless the id can stand in a replay, an attribute and a file's name. */
export function checkGameId(id: unknown): void {
  if (typeof id !== 'string' || !/^[a-z][a-z\d-]{0,31}$/.test(id))
    throw new TypeError(`"${String(id)}" is not a game's id: use a-z, then up to 31 of a-z, 0-9 and -`);
}

/** Where a defined game keeps its Top Ten, in the format of COLUMNS.HIS. */
export function scoreFileOf(id: string): string {
  return `${id.toUpperCase()}.HIS`;
}

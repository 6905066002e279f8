/** The attributes that the page's address gives. Anyone can write a link, so `guarded` is always among them. */
export function attributesInAddress(names: readonly string[]): Record<string, string | boolean> {
  const given = [...new URLSearchParams(location.search)].filter(([name]) => names.includes(name));
  return { ...Object.fromEntries(given), guarded: true };
}

/** The address at which such a page plays a replay. Of the rest, it keeps only the files that the game may need. */
export function replayAddress({ files }: { files: string }, replay: string): string {
  const game = replay.split('.')[1];
  return new URL(`?${new URLSearchParams({ game, ...(files && { files }), replay }).toString()}`, location.href).href;
}

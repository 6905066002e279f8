/** A `files` attribute with its URLs made absolute, so that it works on another page. */
export function absoluteFiles(list: string): string {
  return list.trim().replace(/\S+/g, (entry) => {
    const { path, address } = readEntry(entry);
    try {
      return (path ? `${path}=` : '') + new URL(address, document.baseURI).href;
    } catch {
      return entry;
    }
  });
}

export function readEntry(entry: string): { path: string | undefined; address: string } {
  // An `=` after `?` or `:` belongs to the URL.
  const [, path, address = entry] = /^([^=?:#]+)=(.+)$/.exec(entry) ?? [];
  return { path, address };
}

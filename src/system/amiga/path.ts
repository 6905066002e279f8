/** An Amiga path as a path on the disk. `S:` and `FONTS:` are the folders `s/` and `fonts/`, and so is any device. */
export function diskPath(amigaPath: string): string {
  const [, device = '', rest] = /^(?:([^:/]*):)?(.*)$/s.exec(amigaPath) ?? [];
  const folder = /^(sys|progdir|)$/i.test(device) ? '' : `${device.toLowerCase()}/`;
  // A leading slash means the parent, and the root is its own.
  return folder + rest.replace(/^\/+/, '');
}

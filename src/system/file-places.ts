/** Whether a file's name is that of one size of an Amiga font, which belongs in a folder named after the font. */
export function isFontSize(name: string): boolean {
  return /^\d{1,3}$/.test(name);
}

/** Where on the disk a file belongs, by its kind. `folder` is the name of the one that it came from. */
export function placeOf(name: string, folder = ''): string {
  if (/\.font$/i.test(name)) return `fonts/${name}`;
  return isFontSize(name) && folder ? `fonts/${folder}/${name}` : name;
}

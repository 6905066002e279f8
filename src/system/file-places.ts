const TILE_WORLD_KINDS: readonly (readonly [RegExp, string])[] = [
  [/\.(dat|ccl|dac)$/i, 'sets'],
  [/\.tws$/i, 'save'],
  [/^(rc|unslist\.txt|.*\.bmp)$/i, 'res'],
];

/** Whether a file's name is that of one size of an Amiga font, which belongs in a folder named after the font. */
export function isFontSize(name: string): boolean {
  return /^\d{1,3}$/.test(name);
}

/**
 * Where on the disk a file belongs, by its kind. `folder` is the name of the one that it came from. Two games play
 * WAV files, so those go to the `game` that is running.
 */
export function placeOf(name: string, folder: string, game: string): string {
  if (/\.font$/i.test(name)) return `fonts/${name}`;
  if (isFontSize(name) && folder) return `fonts/${folder}/${name}`;
  if (/\.wav$/i.test(name) && game === 'tworld') return `res/${name}`;
  const home = TILE_WORLD_KINDS.find(([pattern]) => pattern.test(name))?.[1];
  return home ? `${home}/${name}` : name;
}

/** The same for a file from a dropped folder or a zip. Tile World's four folders are kept, and so is a stranger's path. */
export function placeAmong(name: string, folders: readonly string[], game: string): string {
  const folder = folders.at(-1) ?? '';
  if (/^(sets|data|res|save)$/i.test(folder)) return `${folder.toLowerCase()}/${name}`;
  const place = placeOf(name, folder, game);
  return place === name ? [...folders, name].join('/') : place;
}

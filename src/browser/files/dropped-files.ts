const MOST_DROPPED_FILES = 5000;

/** A file from the player's computer, and the dropped folders that it was in, outermost first. */
export interface DroppedFile {
  readonly file: File;
  readonly folders: readonly string[];
}

/** Lists the files among dropped items, and those in their folders. */
export async function filesIn(
  items: readonly { entry: FileSystemEntry | null; file: File | null }[],
): Promise<DroppedFile[]> {
  const dropped: DroppedFile[] = [];
  async function walk(entry: FileSystemEntry, folders: readonly string[]): Promise<void> {
    if (dropped.length >= MOST_DROPPED_FILES)
      throw new Error(`Nothing was added: a drop is limited to ${MOST_DROPPED_FILES} files.`);
    if (entry.isFile) {
      dropped.push({
        file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
        folders,
      });
      return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const nextBatch = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      for (const child of batch) if (!child.name.startsWith('.')) await walk(child, [...folders, entry.name]);
    }
  }
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await walk(entry, []);
    else if (file) dropped.push({ file, folders: [] });
  }
  return dropped;
}

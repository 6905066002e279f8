const MOST_DROPPED_FILES = 5000;

/** A file from the player's computer, and the dropped folders that it was in, outermost first. */
export interface DroppedFile {
  readonly file: File;
  readonly folders: readonly string[];
}

/** Makes an element take dropped files, and tells `mark` whether files are being held over it. */
export function acceptDrops(
  target: GlobalEventHandlers,
  mark: (isOver: boolean) => void,
  take: (dropped: Promise<DroppedFile[]>) => void,
): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  target.addEventListener('dragover', (event) => {
    mark(hasFiles(event));
    if (hasFiles(event)) event.preventDefault();
  });
  target.addEventListener('dragleave', () => mark(false));
  target.addEventListener('drop', (event) => {
    mark(false);
    // An element further in may have taken them.
    if (!event.dataTransfer || !hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    take(droppedFiles(event.dataTransfer));
  });
}

/** The files of a drop, those in folders too. Call during the event, since the browser then forgets the files. */
async function droppedFiles({ items }: DataTransfer): Promise<DroppedFile[]> {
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
  for (const [entry, file] of Array.from(items, (item) => [item.webkitGetAsEntry(), item.getAsFile()] as const)) {
    if (entry?.isDirectory) await walk(entry, []);
    else if (file) dropped.push({ file, folders: [] });
  }
  return dropped;
}

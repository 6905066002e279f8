import type { DroppedFile } from './dropped-files.ts';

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
  const dropped = Array.from(items, (item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  return (await import('./dropped-files.ts')).filesIn(dropped);
}

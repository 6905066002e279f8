/** Adds files to a disk as the element does, without a page. */
import { addFiles } from '../../src/browser/files/add-files.ts';
import { backUp } from '../../src/browser/files/backup.ts';
import { describeImport } from '../../src/browser/files/import-report.ts';
import { openDisk } from '../../src/system/disk.ts';

export const carryOn = async () => {};

/** `files` maps paths to text or bytes. Resolves to the report. */
export async function add(disk, files, { game = 'tworld', yielding = carryOn, ...options } = {}) {
  const dropped = Object.entries(files).map(([path, content]) => {
    const folders = path.split('/');
    return { file: new File([content], folders.pop()), folders };
  });
  return describeImport(await addFiles(disk, dropped, game, yielding, options)).report;
}

export async function diskWith(files) {
  const disk = openDisk();
  for (const [path, content] of Object.entries(files)) await disk.write(path, Buffer.from(content));
  return disk;
}

export const backupOf = async (files) => ({ 'backup.zip': await backUp(await diskWith(files)) });

/** Every file on the disk, as Latin-1 text by path. */
export async function contentsOf(disk) {
  const read = async (path) => [path, Buffer.from(await disk.read(path)).toString('latin1')];
  return Object.fromEntries(await Promise.all((await disk.list()).map(read)));
}

/** A player who gives the answer whose label matches, and remembers the questions. */
export function answering(label) {
  const asked = [];
  const ask = async ({ heading, answers }) => (
    asked.push(heading),
    answers.findIndex((each) => label.test(each.label))
  );
  return { asked, ask };
}

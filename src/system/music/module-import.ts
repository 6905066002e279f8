/** Checks a module as it is added, so that one that cannot be played is refused at once. */
import type { ImportAction, IncomingFile } from '../file-kind.ts';
import { readModule } from './read-module.ts';

export async function add({ name, bytes, path }: IncomingFile): Promise<ImportAction> {
  const { missingBytes } = readModule(bytes, name);
  const note =
    missingBytes > 0 ? `It lacks the last ${missingBytes} bytes of its samples, which will be silent.` : undefined;
  return { type: 'copy', path, note };
}

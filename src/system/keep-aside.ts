import { pathKey, type Disk } from './disk.ts';

/** Keeps what a file held under the first free name of `PATH.1.bak`, `PATH.2.bak` and so on, which it returns. */
export async function keepAside(disk: Disk, path: string, bytes: Uint8Array): Promise<string> {
  const taken = new Set((await disk.list()).map(pathKey));
  let number = 1;
  while (taken.has(pathKey(`${path}.${number}.bak`))) number++;
  await disk.write(`${path}.${number}.bak`, bytes);
  return `${path}.${number}.bak`;
}

/** The path of the file of which `path` is such an old copy, if it is one. */
export function originalOf(path: string): string | undefined {
  return /^(.*[^/])\.\d+\.bak$/i.exec(path)?.[1];
}

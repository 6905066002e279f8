/** Builds that several test files need, made once in each run by whichever needs one first. */
import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

/** Gives the folder of that name, which `make` fills. Two workers may both build, and the first to finish counts. */
export async function built(name: string, make: (outDir: string, build) => Promise<unknown>): Promise<string> {
  const folder = join(inject('builds'), name);
  if (existsSync(folder)) return folder;
  const draft = mkdtempSync(`${folder}-`);
  await make(draft, (await import('vite')).build);
  try {
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
    rmSync(draft, { recursive: true });
  }
  return folder;
}

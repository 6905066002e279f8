import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { ROOT, type Run, scratchFolder } from '../tworld/support/outside.ts';

export interface Rig {
  /** The path of the built command. */
  readonly command: string;
  /** Runs it as a user would, with an empty home directory. */
  readonly overscan: (args: string[], cwd?: string, env?: Record<string, string>) => Run;
  /** A new folder with these files in it. */
  readonly folderWith: (files: Record<string, string | Uint8Array>) => string;
}

export const HERE = ['-L', 'sets', '-D', 'data', '-S', 'save'];

export async function buildRig(): Promise<Rig> {
  const scratch = scratchFolder();
  const outDir = join(scratch, 'cli');
  await build({ configFile: join(ROOT, 'vite.command.config.ts'), logLevel: 'warn', build: { outDir } });
  const command = join(outDir, 'overscan.js');
  return {
    command,
    overscan(args, cwd = scratch, env = {}) {
      const environment = { PATH: process.env.PATH, HOME: join(scratch, 'home'), ...env };
      const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env: environment, encoding: 'utf8' });
      if (error) throw error;
      return { status, stdout, stderr };
    },
    folderWith(files) {
      const folder = mkdtempSync(join(scratch, 'case-'));
      for (const [name, contents] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), contents);
      }
      return folder;
    },
  };
}

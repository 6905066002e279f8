import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { built } from '../support/built.ts';
import { ROOT, type Run, scratchFolder } from '../tworld/support/outside.ts';

export interface Serving {
  readonly address: string;
  readonly child: ChildProcess;
  readonly ended: Promise<Run>;
}

export interface Rig {
  /** The path of the built command. */
  readonly command: string;
  /** Runs it as a user would, with an empty home directory. */
  readonly overscan: (args: string[], cwd?: string, env?: Record<string, string>, input?: string) => Run;
  /** Starts it serving, for no longer than the test, after any shell commands in `before`. */
  readonly serve: (
    args: string[],
    cwd?: string,
    how?: { env?: Record<string, string>; before?: string },
  ) => Promise<Serving>;
  /** A new folder with these files in it. */
  readonly folderWith: (files: Record<string, string | Uint8Array>) => string;
}

export const HERE = ['-L', 'sets', '-D', 'data', '-S', 'save'];

/** With `hasPage`, the command has the page that it serves beside it. */
export async function buildRig(hasPage = false): Promise<Rig> {
  const scratch = scratchFolder();
  const command = await built('cli', (outDir, build) =>
    build({ configFile: join(ROOT, 'vite.command.config.ts'), logLevel: 'warn', build: { outDir } }),
  ).then((folder) => join(folder, 'overscan.js'));
  if (hasPage)
    await built('served', (outDir, build) => build({ mode: 'served', logLevel: 'error', build: { outDir } }));
  const usual = { PATH: process.env.PATH, HOME: join(scratch, 'home') };
  return {
    command,
    overscan(args, cwd = scratch, env = {}, input = '') {
      const options = { cwd, env: { ...usual, ...env }, input, encoding: 'utf8' } as const;
      const { status, stdout, stderr, error } = spawnSync(command, args, options);
      if (error) throw error;
      return { status, stdout, stderr };
    },
    serve(args, cwd = scratch, { env = {}, before = '' } = {}) {
      const words = [...(env.BROWSER ? [] : ['--no-open']), ...(args.includes('--port') ? [] : ['--port=0']), ...args];
      const child = spawn('sh', ['-c', `${before}\nexec "$0" "$@"`, command, ...words], {
        cwd,
        env: { ...usual, ...env },
      });
      onTestFinished(() => void child.kill('SIGKILL'));
      const output = { stdout: '', stderr: '' };
      child.stdout.on('data', (text) => (output.stdout += text));
      child.stderr.on('data', (text) => (output.stderr += text));
      const ended = new Promise<Run>((resolve) => child.on('close', (status) => resolve({ status, ...output })));
      return new Promise((resolve, reject) => {
        child.stdout.once('data', () => resolve({ address: output.stdout.trim(), child, ended }));
        void ended.then(({ stderr }) => reject(new Error(stderr)));
      });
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

// Runs other programs for the checks of the package.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

export const tool = (name) => join(ROOT, 'node_modules/.bin', name);

export function run(cwd, program, ...words) {
  try {
    return execFileSync(program, words, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch ({ message, stdout }) {
    throw new Error(`${message}\n${stdout}`);
  }
}

/** Starts a server, gives `visit` the address that it prints, and stops it. Resolves to its exit code and signal. */
export async function serving(cwd, program, words, visit) {
  const child = spawn(program, words, { cwd });
  const closed = once(child, 'close');
  try {
    const [address] = await Promise.race([once(child.stdout.setEncoding('utf8'), 'data'), closed]);
    await visit(address.trim());
  } finally {
    child.kill('SIGINT');
  }
  return closed;
}

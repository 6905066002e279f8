// A screen and a sound card that exist only in software, so that whole browsers run as they do on a desktop.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const SAMPLE_RATE = 16_000;

/** Resolves to the first truthy result of `attempt`, or rejects saying what was waited for. */
export async function until(what, attempt, limitMs = 60_000) {
  const end = Date.now() + limitMs;
  let failure = '';
  for (; Date.now() < end; await sleep(50)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      failure = `: ${error.message}`;
    }
  }
  throw new Error(`waited in vain for ${what}${failure}`);
}

/** `start` runs a program, with all that it starts, until `close`. */
export async function openDesktop(folder) {
  const groups = [];
  const env = { ...process.env, HOME: folder, XDG_RUNTIME_DIR: join(folder, 'run'), LIBGL_ALWAYS_SOFTWARE: '1' };
  mkdirSync(env.XDG_RUNTIME_DIR, { recursive: true, mode: 0o700 });
  async function start(command, args, stdio = 'ignore') {
    const child = spawn(command, args, { env, stdio, detached: true });
    await once(child, 'spawn').catch(() =>
      Promise.reject(new Error(`${command} is missing: .ci/run lists the packages`)),
    );
    groups.push(child);
    return child;
  }
  function close() {
    for (const { pid, exitCode, signalCode } of groups.splice(0))
      if (exitCode === null && !signalCode) process.kill(-pid);
  }

  // The programs are in groups of their own, which a fault here or Ctrl-C would not reach.
  process.once('exit', close).once('SIGINT', () => process.exit(130));

  try {
    const screen = await start('Xvfb', '-displayfd 1 -screen 0 1280x900x24 -nolisten tcp'.split(' '), [
      'ignore',
      'pipe',
      'ignore',
    ]);
    env.DISPLAY = `:${String((await once(screen.stdout, 'data'))[0]).trim()}`;
    const socket = join(folder, 'pulse');
    const modules = ['module-null-sink', `module-native-protocol-unix socket=${socket} auth-anonymous=1`];
    await start('pulseaudio', [
      '-n',
      '--daemonize=no',
      '--exit-idle-time=-1',
      ...modules.map((each) => `--load=${each}`),
    ]);
    await until('PulseAudio', () => existsSync(socket));
    env.PULSE_SERVER = `unix:${socket}`;
    const format = `--device=null.monitor --format=s16le --channels=1 --rate=${SAMPLE_RATE} --latency-msec=50`;
    const recorder = await start('parec', format.split(' '), ['ignore', 'pipe', 'ignore']);
    let heard = [];
    recorder.stdout.on('data', (bytes) => heard.push(bytes));
    /** What the sound card has played since it was last asked, from -1 to 1. */
    function listen() {
      const bytes = Buffer.concat(heard);
      heard = [bytes.subarray(bytes.length & ~1)];
      return Float32Array.from({ length: bytes.length >> 1 }, (_, at) => bytes.readInt16LE(2 * at) / 32_768);
    }
    return { env, start, listen, close };
  } catch (error) {
    close();
    throw error;
  }
}

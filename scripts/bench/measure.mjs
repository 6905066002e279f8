import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const GNU_TIME = '/usr/bin/time';

/** Runs a program to its end. Bash's `time` counts milliseconds, and GNU's knows the peak memory. */
export function measureProcess(command, cwd) {
  if (!existsSync(GNU_TIME)) throw new Error(`needs ${GNU_TIME}: apt-get install time`);
  const script = `TIMEFORMAT='%3R %3U %3S'; time ${GNU_TIME} -f %M "$@"`;
  // A machine's own settings would be timed too: NODE_EXTRA_CA_CERTS can more than double Node's start.
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, LC_ALL: 'C' };
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script, 'bash', ...command], {
    cwd,
    env,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${stderr}`);
  const [kilobytes, wall, user, system] = stderr.trim().split(/\s+/).slice(-4).map(Number);
  return { stdout, wallMs: wall * 1000, cpuMs: (user + system) * 1000, megabytes: kilobytes / 1024 };
}

/** The CPU time of all this process's threads, the compiler's and the collector's included. */
export function measureCpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

export function highest(values) {
  return Math.max(...values);
}

export function median(values) {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

function lowest(values) {
  return Math.min(...values);
}

/**
 * One figure, from the `{ ours, peer }` of each round of each job. Whatever else a machine does can only add to a
 * measurement, so the lowest of each job's rounds is shown as well as the median. `total` combines the jobs.
 */
export function printComparison({ label, unit, goal, total = sum }, jobs) {
  const figures = [lowest, median].map((pick) => {
    const [ours, peer] = ['ours', 'peer'].map((side) =>
      total(jobs.map((rounds) => pick(rounds.map((round) => round[side])))),
    );
    return `${pick.name} ${(ours / peer).toFixed(2)} (${ours.toFixed(0)} / ${peer.toFixed(0)} ${unit})`.padEnd(31);
  });
  console.log(`  ${label.padEnd(24)}${figures.join('')}goal ${goal}`);
}

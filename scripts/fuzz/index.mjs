// npm run fuzz -- [--count N] [--seed N] [--only PATTERN] [--replay N]. docs/limits.md has the method.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'vite';

const HANG_MS = 30_000;
const SLOW_MS = 2000;
const MOST_MEGABYTES = 1024;

const text = { type: 'string' };
const { values } = parseArgs({ options: { count: text, seed: text, only: text, replay: text } });
const [count, seed] = [wholeNumber('count') ?? 1_000_000, wholeNumber('seed') ?? 1];
const replay = wholeNumber('replay');
const only = String(values.only ?? '.*');

const scratch = mkdtempSync(join(tmpdir(), 'overscan-fuzz-'));
const [bundle, progress] = [join(scratch, 'trial.mjs'), join(scratch, 'progress')];
try {
  await fuzz();
} finally {
  rmSync(scratch, { recursive: true });
}

function wholeNumber(name) {
  if (values[name] === undefined) return undefined;
  if (/^\d+$/.test(values[name])) return Number(values[name]);
  console.error(`--${name} takes a whole number, not "${String(values[name])}"`);
  return process.exit(2);
}

async function fuzz() {
  // Bundled, because Vite's module loader would slow every call between files.
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, 'trial.mjs'),
      outDir: scratch,
      sourcemap: true,
      rolldownOptions: { output: { entryFileNames: 'trial.mjs', codeSplitting: false } },
    },
  });
  const { TARGETS, countFor, inputSeed } = await import(pathToFileURL(bundle));
  const chosen = TARGETS.filter(({ name }) => new RegExp(`^(${only})$`).test(name));
  if (chosen.length === 0) fail(`No target matches ${only}: ${TARGETS.map(({ name }) => name).join(', ')}`);
  printRow('target', 'inputs', 'results', 'refusals', 'failures', 'slowest ms', 'peak MB', 'seconds');
  for (const target of chosen) {
    const inputs = replay === undefined ? countFor(target, count) : 1;
    await fuzzTarget({ name: target.name, first: replay ?? inputSeed(seed, 0), inputs, progress });
  }
}

/** Each target has a process of its own, so that its memory can be measured and a hang be ended. */
async function fuzzTarget(job) {
  const { name, inputs } = job;
  const failOn = (input, why) => fail(`${why}\n  npm run fuzz -- --only ${name} --replay ${input}`);
  const current = () => readFileSync(progress).readUInt32LE();
  writeFileSync(progress, Uint32Array.of(job.first));
  const execArgv = [`--max-old-space-size=${MOST_MEGABYTES}`, '--enable-source-maps'];
  const child = fork(bundle, [JSON.stringify(job)], { execArgv });
  let [last, report] = [];
  const watchdog = setInterval(() => (last === (last = current()) ? child.kill('SIGKILL') : undefined), HANG_MS);
  child.on('message', (message) => (report = message));
  await once(child, 'close');
  clearInterval(watchdog);
  if (!report) return failOn(current(), `${name}: ${child.killed ? 'hung' : 'crashed'}`);

  const { result, refusal, faults, slowest, megabytes, seconds } = report;
  const figures = [slowest.ms, megabytes, seconds].map(Math.round);
  printRow(name, inputs, result, refusal, inputs - result - refusal, ...figures);
  for (const { input, stack } of faults) failOn(input, stack);
  if (slowest.ms > SLOW_MS) failOn(slowest.input, `${name}: took over ${SLOW_MS} ms`);
  if (megabytes > MOST_MEGABYTES) fail(`${name}: took over ${MOST_MEGABYTES} MB`);
}

function printRow(name, ...figures) {
  console.log(name.padEnd(18) + figures.map((figure) => String(figure).padStart(11)).join(''));
}

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

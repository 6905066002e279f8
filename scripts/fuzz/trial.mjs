// The process that tries one target's inputs. Imported, it only gives the table.
import { openSync, writeSync } from 'node:fs';
import { inspect } from 'node:util';
import { tryInput } from '../../tests/fuzz/target.ts';
import { TARGETS } from '../../tests/fuzz/targets.ts';

export { inputSeed } from '../../tests/fuzz/target.ts';
export { countFor, TARGETS } from '../../tests/fuzz/targets.ts';

const MOST_FAULTS = 5;

/** Other work on the machine does not add to this. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function trial({ name, first, inputs, progress }) {
  const target = TARGETS.find((each) => each.name === name);
  const file = openSync(progress, 'r+');
  const counts = { result: 0, refusal: 0 };
  /** One for each place that throws. */
  const faults = new Map();
  let slowest = { ms: 0 };
  for (let index = 0; index < inputs; index++) {
    const input = (first + index) >>> 0;
    // Where a process that hangs or runs out of memory can still be asked.
    writeSync(file, Uint32Array.of(input), 0, 4, 0);
    const before = cpuMs();
    try {
      counts[await tryInput(target, input)]++;
    } catch (error) {
      const place = /\n +at .*/.exec(error.stack)?.[0];
      if (!faults.has(place)) faults.set(place, { input, stack: inspect(error).slice(0, 1500) });
    }
    const ms = cpuMs() - before;
    if (ms > slowest.ms) slowest = { ms, input };
  }
  const [megabytes, seconds] = [process.resourceUsage().maxRSS / 1024, cpuMs() / 1000];
  return { ...counts, faults: [...faults.values()].slice(0, MOST_FAULTS), slowest, megabytes, seconds };
}

if (process.send) process.send(await trial(JSON.parse(process.argv[2])), () => process.disconnect());

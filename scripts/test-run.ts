/** What a whole run of the tests shares. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BaseSequencer, type TestProject, type TestSpecification } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    builds: string;
  }
}

/** Makes the folder for tests/support/built.ts. Every project inherits this set-up, and the root's is the one to act. */
export default function prepareRun(project: TestProject): (() => void) | undefined {
  if (!project.isRootProject()) return undefined;
  // On Linux, this stops the run's many threads from interrupting one another at each message. Elsewhere it does nothing.
  spawnSync('chrt', ['--batch', '--pid', '0', String(process.pid)]);
  const folder = mkdtempSync(join(tmpdir(), 'overscan-builds-'));
  const empty = (): void => rmSync(folder, { recursive: true, force: true });
  project.provide('builds', folder);
  // In watch mode, each run must build afresh.
  project.onTestsRerun(() => {
    empty();
    mkdirSync(folder);
  });
  return empty;
}

/** Files that are short to read and long to run. */
const SLOW = /conformance|like-tworld|frames\.test|combinations|system\/state|app\.test|tube|site-access/;

/** On a fresh clone Vitest goes by a file's size, and a slow one that started last would leave a core idle. */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => Number(!SLOW.test(moduleId));
    // A worker lives only as long as its project's files follow one another.
    const byProject = (one: TestSpecification, other: TestSpecification): number =>
      one.project.name.localeCompare(other.project.name);
    return (await super.sort(files)).toSorted((one, other) => byProject(one, other) || rank(one) - rank(other));
  }
}

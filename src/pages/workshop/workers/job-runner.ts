import type { JobName, Report, Task } from './jobs.ts';

/** A worker, which does one job at a time. */
export class JobRunner {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  #finish: (() => void) | undefined;

  /** Resolves when the job is done or stopped. */
  run<Name extends JobName>(name: Name, task: Task<Name>, hear: (report: Report<Name>) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#finish = resolve;
      this.#worker.onerror = () => reject(new Error('The worker could not be started.'));
      this.#worker.onmessage = ({ data }: MessageEvent<{ report?: Report<Name>; error?: string }>) => {
        if (data.report) hear(data.report);
        else if (data.error) reject(new Error(data.error));
        else resolve();
      };
      this.#worker.postMessage([name, task]);
    });
  }

  stop(): void {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#finish?.();
  }
}

import { messageOf } from '../../../system/errors.ts';
import { JOBS, type JobName } from './jobs.ts';

addEventListener('message', ({ data: [name, task] }: MessageEvent<[JobName, never]>) => {
  try {
    for (const report of JOBS[name](task)) postMessage({ report });
    postMessage({});
  } catch (error) {
    postMessage({ error: messageOf(error) });
  }
});

/** The lazily loaded part of sound. Tone is imported by path because its index opens a context and a worker. */
import { AudioContext } from 'standardized-audio-context';
import { Context } from 'tone/build/esm/core/context/Context.js';
import { setContext } from 'tone/build/esm/core/context/GlobalContext.js';
import { chipOutput, type ChipOutput } from './output.ts';

export interface Output extends ChipOutput {
  /** Call during a gesture: browsers start a context, or restart an interrupted one, only then. */
  wake(): void;
}

/** All the games on a page share one context, which closes when the last has gone. */
let shared: { context: Context; users: number } | undefined;

/** The length of a browser's shortest audio buffer, and of the longest that it grants. */
const USUAL_BUFFER_SECONDS = 0.01;
const LONGEST_BUFFER_SECONDS = 1;

/** The first game to open the shared context decides the size of its buffer. */
export async function openOutput(volume: number, bufferDoublings: number): Promise<Output> {
  const lease = (shared ??= { context: openContext(bufferDoublings), users: 0 });
  const { context } = lease;
  lease.users++;
  const output = await chipOutput(context, volume);
  return {
    ...output,
    wake() {
      if (context.state !== 'running') context.resume().catch(() => {});
    },
    async dispose() {
      await output.dispose();
      if (--lease.users > 0) return;
      shared = undefined;
      context.dispose();
    },
  };
}

function openContext(bufferDoublings: number): Context {
  const seconds = Math.min(USUAL_BUFFER_SECONDS * 2 ** bufferDoublings, LONGEST_BUFFER_SECONDS);
  const latencyHint = bufferDoublings > 0 ? seconds : 'interactive';
  const raw = new AudioContext({ latencyHint }) as unknown as globalThis.AudioContext;
  // Nothing is scheduled through Tone's clock, so it need not tick.
  const context = new Context({ context: raw, clockSource: 'offline', lookAhead: 0 });
  // Without this, Tone opens a second context for its nodes' defaults.
  setContext(context);
  return context;
}

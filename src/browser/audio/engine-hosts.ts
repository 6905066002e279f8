/**
 * Two places to run the sound engine: a worklet and the main thread. They give the same samples, and each calls
 * `onSilence` when it has played all that it was given.
 */
import type { Context } from 'tone/build/esm/core/context/Context.js';
import { connect, type InputNode } from 'tone/build/esm/core/context/ToneAudioNode.js';
import type { Cue } from '../../system/sound/cue.ts';
import { OUTPUT_COUNT, SoundEngine } from '../../system/sound/engine.ts';
import type { MusicCue } from '../../system/sound/music-driver.ts';
import workletCode from './chip.worklet.ts?worklet';

export interface EngineHost {
  play(cue: Cue | MusicCue): void;
  /** Resolves when the audio context can be closed. */
  dispose(): Promise<void>;
}

const loaded = new WeakMap<Context, Promise<void>>();
/**
 * A trial load of the worklet. It is made once for the page, since Chromium never collects an offline context that has
 * a worklet.
 */
let trial: Promise<void> | undefined;

async function loadWorklet(context: Context): Promise<void> {
  const url = URL.createObjectURL(new Blob([workletCode], { type: 'text/javascript' }));
  try {
    // A failure inside the libraries leaves an unhandled rejection on the page, so first try what they will do.
    await fetch(url);
    await (trial ??= new OfflineAudioContext(1, 1, context.sampleRate).audioWorklet.addModule(url));
    await context.addAudioWorkletModule(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Runs the engine in a worklet. Rejects on plain http, and under a Content-Security-Policy without `blob:`. */
export async function workletHost(context: Context, output: InputNode, onSilence: () => void): Promise<EngineHost> {
  if (!loaded.has(context)) loaded.set(context, loadWorklet(context));
  await loaded.get(context);
  const node = context.createAudioWorkletNode('sound-chips', { numberOfInputs: 0, outputChannelCount: [OUTPUT_COUNT] });
  connect(node, output);
  let cuesOnTheWay = 0;
  node.port.onmessage = ({ data }) => {
    if (data === 'taken') cuesOnTheWay--;
    else if (data === 'silent' && cuesOnTheWay === 0) onSilence();
  };
  return {
    play(cue) {
      cuesOnTheWay++;
      node.port.postMessage(cue);
    },
    async dispose() {
      node.port.postMessage('dispose');
      node.disconnect();
      // Chromium never collects a context that is closed before its processors have ended.
      if (context.state !== 'running') return;
      await new Promise<void>((ended) => (node.port.onmessage = ({ data }) => data === 'ended' && ended()));
      node.port.close();
    },
  };
}

const BLOCK_SAMPLES = 1024;
/** More than the audio clock moves in one step, which can be a whole block. */
const LEAD_SECONDS = 0.03;
const AHEAD_SECONDS = 0.12;
const REFILL_MS = 25;

/** Runs the engine on the main thread, a little ahead of the speakers, and only while there is something to play. */
export function mainThreadHost(context: Context, output: InputNode, onSilence: () => void): EngineHost {
  const { sampleRate } = context;
  const engine = new SoundEngine(sampleRate);
  let nextSample = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function refill(): void {
    clearTimeout(timer);
    while (nextSample < (context.currentTime + AHEAD_SECONDS) * sampleRate) {
      const wasPlaying = engine.playing;
      const source = context.createBufferSource();
      const buffer = context.createBuffer(OUTPUT_COUNT, BLOCK_SAMPLES, sampleRate);
      engine.render(Array.from({ length: OUTPUT_COUNT }, (_, channel) => buffer.getChannelData(channel)));
      source.buffer = buffer;
      source.onended = () => source.disconnect();
      connect(source, output);
      // The clock has run on while the block was made, and one that started late would overlap the next.
      const soonest = (context.currentTime + LEAD_SECONDS) * sampleRate;
      // Blocks start on whole samples, or their joins would click.
      if (nextSample < soonest - BLOCK_SAMPLES / 4) nextSample = Math.ceil(soonest);
      source.start(nextSample / sampleRate);
      nextSample += BLOCK_SAMPLES;
      // One block more than the sound, for the tail of its last edge.
      if (!wasPlaying) return onSilence();
    }
    timer = setTimeout(refill, REFILL_MS);
  }

  return {
    play(cue) {
      engine.play(cue);
      refill();
    },
    dispose: async () => clearTimeout(timer),
  };
}

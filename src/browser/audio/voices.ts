/** Two ways to run the sound chip. They give the same samples. */
import type { Context } from 'tone/build/esm/core/context/Context.js';
import { connect, type InputNode } from 'tone/build/esm/core/context/ToneAudioNode.js';
import type { Tune } from '../../system/sound.ts';
import { SpeakerDriver } from '../../system/speaker-driver.ts';
import workletCode from './speaker.worklet.ts?worklet';

export interface Voice {
  play(tune: Tune): void;
  dispose(): void;
}

const loaded = new WeakMap<Context, Promise<void>>();

async function loadWorklet(context: Context): Promise<void> {
  const url = URL.createObjectURL(new Blob([workletCode], { type: 'text/javascript' }));
  try {
    // A failure inside the libraries leaves an unhandled rejection on the page, so first try what they will do.
    await fetch(url);
    await new OfflineAudioContext(1, 1, context.sampleRate).audioWorklet.addModule(url);
    await context.addAudioWorkletModule(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Rejects on plain http, and under a Content-Security-Policy without `blob:`. */
export async function workletVoice(context: Context, output: InputNode): Promise<Voice> {
  if (!loaded.has(context)) loaded.set(context, loadWorklet(context));
  await loaded.get(context);
  const node = context.createAudioWorkletNode('pc-speaker', { numberOfInputs: 0, outputChannelCount: [1] });
  connect(node, output);
  return {
    play: (tune) => node.port.postMessage(tune),
    dispose() {
      node.port.postMessage('dispose');
      node.disconnect();
    },
  };
}

const BLOCK_SAMPLES = 1024;
const LEAD_SECONDS = 0.02;
const AHEAD_SECONDS = 0.12;
const REFILL_MS = 25;

/** Runs the chip on the main thread, a little ahead of the speakers, and only while there is something to play. */
export function bufferVoice(context: Context, output: InputNode): Voice {
  const { sampleRate } = context;
  const driver = new SpeakerDriver(sampleRate);
  let nextSample = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function refill(): void {
    clearTimeout(timer);
    // Blocks start on whole samples, or their joins would click.
    if (nextSample < context.currentTime * sampleRate) {
      nextSample = Math.ceil((context.currentTime + LEAD_SECONDS) * sampleRate);
    }
    while (nextSample < (context.currentTime + AHEAD_SECONDS) * sampleRate) {
      const wasPlaying = driver.playing;
      const source = context.createBufferSource();
      const buffer = context.createBuffer(1, BLOCK_SAMPLES, sampleRate);
      driver.render(buffer.getChannelData(0));
      source.buffer = buffer;
      source.onended = () => source.disconnect();
      connect(source, output);
      source.start(nextSample / sampleRate);
      nextSample += BLOCK_SAMPLES;
      // One block more than the tune, for the tail of its last edge.
      if (!wasPlaying) return;
    }
    timer = setTimeout(refill, REFILL_MS);
  }

  return {
    play(tune) {
      driver.play(tune);
      refill();
    },
    dispose: () => clearTimeout(timer),
  };
}

import { Merge } from 'tone/build/esm/component/channel/Merge.js';
import { Split } from 'tone/build/esm/component/channel/Split.js';
import { BiquadFilter } from 'tone/build/esm/component/filter/BiquadFilter.js';
import type { Context } from 'tone/build/esm/core/context/Context.js';
import { Gain } from 'tone/build/esm/core/context/Gain.js';
import { connect, connectSeries } from 'tone/build/esm/core/context/ToneAudioNode.js';
import { A500_FILTERS } from '../../hardware/paula.ts';
import { CONE } from '../../hardware/pc-speaker.ts';
import { OUTPUT_COUNT } from '../../system/sound/engine.ts';
import { mainThreadHost, workletHost, type EngineHost } from './engine-hosts.ts';

/** A square wave is loud, and overshoots once the cone has filtered it. These gains make the outputs equally loud. */
const SPEAKER_GAIN = 0.2;
const PAULA_GAIN = 0.5;
const CARD_GAIN = 0.6;
const VOLUME_RAMP_SECONDS = 0.03;

export interface ChipOutput extends EngineHost {
  setVolume(volume: number): void;
}

type Stage = BiquadFilter | Gain | IIRFilterNode;

/**
 * Both chips, each through its own filters, the sound card, and then the volume control, to a context's destination.
 */
export async function chipOutput(context: Context, volume: number): Promise<ChipOutput> {
  const chips = new Split({ context, channels: OUTPUT_COUNT });
  const stereo = new Merge({ context, channels: 2 });
  const [speaker, paula] = [speakerCone(context), a500Filters(context)];
  const level = new Gain({ context, gain: gainFor(volume) });
  const card = new Gain({ context, gain: CARD_GAIN });
  connect(chips, card, 3);
  connect(card, level);
  connect(chips, speaker[0], 0);
  connectSeries(...speaker, level);
  connect(chips, stereo, 1, 0);
  connect(chips, stereo, 2, 1);
  connectSeries(stereo, ...paula, level, context.rawContext.destination);

  const host = await workletHost(context, chips).catch(() => mainThreadHost(context, chips));
  return {
    play: (cue) => host.play(cue),
    setVolume: (wanted) => void level.gain.linearRampTo(gainFor(wanted), VOLUME_RAMP_SECONDS, context.currentTime),
    dispose() {
      const ended = host.dispose();
      for (const node of [chips, stereo, ...speaker, ...paula, card, level]) {
        if ('dispose' in node) node.dispose();
        else node.disconnect();
      }
      return ended;
    },
  };
}

/** A third-order Butterworth filter is one pole, and a biquad with a Q of 1. */
function speakerCone(context: Context): Stage[] {
  return [
    biquad(context, 'highpass', CONE.lowHz, 1),
    onePole(context, 'highpass', CONE.lowHz),
    biquad(context, 'lowpass', CONE.highHz, 1),
    onePole(context, 'lowpass', CONE.highHz),
    new Gain({ context, gain: SPEAKER_GAIN }),
  ];
}

function a500Filters(context: Context): Stage[] {
  return [
    onePole(context, 'lowpass', A500_FILTERS.lowPassHz),
    biquad(context, 'lowpass', A500_FILTERS.ledHz, A500_FILTERS.ledQ),
    onePole(context, 'highpass', A500_FILTERS.highPassHz),
    new Gain({ context, gain: PAULA_GAIN }),
  ];
}

/** The volume is squared, so that the middle of the slider sounds like the middle. */
function gainFor(volume: number): number {
  return volume ** 2;
}

/** Web Audio takes a high-pass or low-pass filter's Q in decibels. */
function biquad(context: Context, type: 'highpass' | 'lowpass', frequency: number, q: number): BiquadFilter {
  return new BiquadFilter({ context, type, frequency, Q: 20 * Math.log10(q) });
}

/** A one-pole filter by the bilinear transform. Tone's own is only right at low frequencies. */
function onePole(context: Context, type: 'highpass' | 'lowpass', cutOffHz: number): IIRFilterNode {
  const warped = Math.tan(Math.PI * Math.min(cutOffHz / context.sampleRate, 0.49));
  return context.createIIRFilter(type === 'lowpass' ? [warped, warped] : [1, -1], [warped + 1, warped - 1]);
}

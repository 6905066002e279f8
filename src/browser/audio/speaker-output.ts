import { BiquadFilter } from 'tone/build/esm/component/filter/BiquadFilter.js';
import type { Context } from 'tone/build/esm/core/context/Context.js';
import { Gain } from 'tone/build/esm/core/context/Gain.js';
import { connectSeries } from 'tone/build/esm/core/context/ToneAudioNode.js';
import { CONE } from '../../hardware/pc-speaker.ts';
import type { Tune } from '../../system/sound.ts';
import { bufferVoice, workletVoice, type Voice } from './voices.ts';

/** A square wave is loud, and overshoots once the cone has filtered it. */
const FULL_VOLUME_GAIN = 0.2;
const VOLUME_RAMP_SECONDS = 0.03;

export interface SpeakerOutput extends Voice {
  setVolume(volume: number): void;
}

/** The PC speaker, through its cone and the volume control, to a context's destination. */
export async function speakerOutput(context: Context, volume: number): Promise<SpeakerOutput> {
  // A third-order Butterworth filter is one pole and a biquad with a Q of 1, which Web Audio writes as 0 dB.
  const cone = [
    new BiquadFilter({ context, type: 'highpass', frequency: CONE.lowHz, Q: 0 }),
    new BiquadFilter({ context, type: 'lowpass', frequency: CONE.highHz, Q: 0 }),
  ];
  const poles = [onePole(context, 'highpass', CONE.lowHz), onePole(context, 'lowpass', CONE.highHz)];
  const level = new Gain({ context, gain: gainFor(volume) });
  connectSeries(...cone, ...poles, level, context.rawContext.destination);
  const voice = await workletVoice(context, cone[0]).catch(() => bufferVoice(context, cone[0]));
  return {
    play: (tune: Tune) => voice.play(tune),
    setVolume: (wanted) => void level.gain.linearRampTo(gainFor(wanted), VOLUME_RAMP_SECONDS, context.currentTime),
    dispose() {
      voice.dispose();
      for (const pole of poles) pole.disconnect();
      for (const node of [...cone, level]) node.dispose();
    },
  };
}

/** Squared, so that the middle of the slider sounds like the middle. */
function gainFor(volume: number): number {
  return FULL_VOLUME_GAIN * volume ** 2;
}

/** By the bilinear transform. Tone's own one-pole filter is only right at low frequencies. */
function onePole(context: Context, type: 'highpass' | 'lowpass', cutOffHz: number): IIRFilterNode {
  const warped = Math.tan(Math.PI * Math.min(cutOffHz / context.sampleRate, 0.49));
  return context.createIIRFilter(type === 'lowpass' ? [warped, warped] : [1, -1], [warped + 1, warped - 1]);
}

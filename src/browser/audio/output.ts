/**
 * The nodes here come from Tone's context and are not Tone's own classes. Each of those reads Tone's global context,
 * and makes one if there is none, but that belongs to the page.
 */
import type { Context } from 'tone/build/esm/core/context/Context.js';
import { connect, connectSeries } from 'tone/build/esm/core/context/ToneAudioNode.js';
import { A500_FILTERS } from '../../hardware/paula.ts';
import { CONE } from '../../hardware/pc-speaker.ts';
import { OUTPUT_COUNT } from '../../system/sound/engine.ts';
import { mainThreadHost, workletHost, type EngineHost } from './engine-hosts.ts';

/** A square wave is loud, and overshoots once the cone has filtered it. These gains make the outputs equally loud. */
const SPEAKER_GAIN = 0.2;
const PAULA_GAIN = 0.5;
const CARD_GAIN = 0.6;
const VOLUME_TIME_CONSTANT_SECONDS = 0.008;

export interface ChipOutput extends EngineHost {
  setVolume(volume: number): void;
}

/**
 * Both chips, each through its own filters, the sound card, and then the volume control, to a context's destination.
 */
export async function chipOutput(
  context: Context,
  volume: number,
  onSilence = (): void => {},
  barsWorklet = false,
): Promise<ChipOutput> {
  const chips = context.createChannelSplitter(OUTPUT_COUNT);
  const stereo = context.createChannelMerger(2);
  const level = amplifier(context, gainFor(volume));
  const [speaker, paula] = [speakerCone(context), a500Filters(context, chips)];
  const card = amplifier(context, CARD_GAIN);
  connect(chips, card, 3);
  connect(card, level);
  connect(chips, speaker[0], 0);
  connectSeries(...speaker, level);
  connect(chips, stereo, 1, 0);
  connect(chips, stereo, 2, 1);
  connect(stereo, paula[0]);
  connectSeries(paula.at(-1)!, level, context.rawContext.destination);

  const worklet = barsWorklet ? undefined : await workletHost(context, chips, onSilence).catch(() => {});
  const host = worklet ?? mainThreadHost(context, chips, onSilence);
  return {
    play: (cue) => host.play(cue),
    setVolume(wanted) {
      const [gain, now] = [gainFor(wanted), context.currentTime];
      // A suspended context's clock stands still, so a fade would fall on the start of the next sound.
      if (context.state === 'running') level.gain.setTargetAtTime(gain, now, VOLUME_TIME_CONSTANT_SECONDS);
      else level.gain.cancelScheduledValues(now).setValueAtTime(gain, now);
    },
    dispose() {
      const ended = host.dispose();
      for (const node of [chips, stereo, ...speaker, ...paula, card, level]) node.disconnect();
      return ended;
    },
  };
}

/** A third-order Butterworth filter is one pole, and a biquad with a Q of 1. */
function speakerCone(context: Context): AudioNode[] {
  return [
    biquad(context, 'highpass', CONE.lowHz, 1),
    onePole(context, 'highpass', CONE.lowHz),
    biquad(context, 'lowpass', CONE.highHz, 1),
    onePole(context, 'lowpass', CONE.highHz),
    amplifier(context, SPEAKER_GAIN),
  ];
}

/** The first node is the way in, and the last the way out. The engine's last output fades from one path to the other. */
function a500Filters(context: Context, chips: AudioNode): AudioNode[] {
  const [lowPass, highPass, out] = [
    onePole(context, 'lowpass', A500_FILTERS.lowPassHz),
    onePole(context, 'highpass', A500_FILTERS.highPassHz),
    amplifier(context, PAULA_GAIN),
  ];
  const led = biquad(context, 'lowpass', A500_FILTERS.ledHz, A500_FILTERS.ledQ);
  const [filtered, unfiltered, inverter] = [1, 0, -1].map((gain) => amplifier(context, gain));
  connectSeries(lowPass, led, filtered, highPass, out);
  connectSeries(lowPass, unfiltered, highPass);
  connect(chips, unfiltered.gain, OUTPUT_COUNT - 1);
  connect(chips, inverter, OUTPUT_COUNT - 1);
  connect(inverter, filtered.gain);
  return [lowPass, led, filtered, unfiltered, inverter, highPass, out];
}

/** The volume is squared, so that the middle of the slider sounds like the middle. */
function gainFor(volume: number): number {
  return volume ** 2;
}

function amplifier(context: Context, gain: number): GainNode {
  const node = context.createGain();
  node.gain.value = gain;
  return node;
}

/** Web Audio takes a high-pass or low-pass filter's Q in decibels. */
function biquad(context: Context, type: 'highpass' | 'lowpass', frequency: number, q: number): BiquadFilterNode {
  const filter = context.createBiquadFilter();
  filter.type = type;
  filter.frequency.value = frequency;
  filter.Q.value = 20 * Math.log10(q);
  return filter;
}

/** A one-pole filter by the bilinear transform. Tone's own is only right at low frequencies. */
function onePole(context: Context, type: 'highpass' | 'lowpass', cutOffHz: number): IIRFilterNode {
  const warped = Math.tan(Math.PI * Math.min(cutOffHz / context.sampleRate, 0.49));
  return context.createIIRFilter(type === 'lowpass' ? [warped, warped] : [1, -1], [warped + 1, warped - 1]);
}

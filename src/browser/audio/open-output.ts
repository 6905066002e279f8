/** The lazily loaded part of sound. Tone is imported by path because its index opens a context and a worker. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import { cueFor, type Cue } from '../../system/sound/cue.ts';
import type { MusicCue } from '../../system/sound/music-driver.ts';
import type { Sound } from '../../system/sound/sound.ts';
import { chipOutput } from './output.ts';
import { SharedContext } from './shared-context.ts';

/** The package's types reach this, so it names none of the audio libraries' own. */
export interface Output {
  setVolume(volume: number): void;
  dispose(): Promise<void>;
  play(sound: Sound, mode: DisplayMode): void;
  playMusic(cue: MusicCue): void;
  /** Call during a gesture: browsers start a context, or restart an interrupted one, only then. */
  wake(): void;
}

export interface OutputOptions {
  readonly audioBufferDoublings?: number;
  /** A worklet's code comes from a `blob:` address, which a page's policy may forbid. */
  readonly barsWorklet?: boolean;
}

/**
 * WebKit on Linux frees its audio destination as a page is left, without waiting for a worklet that is in mid-render.
 * That render then crashes the tab, in `AudioDestinationGStreamer::notifyIsPlaying`. Falling silent at `pagehide` is too late.
 */
const crashesWithWorklet = (): boolean =>
  navigator.vendor.startsWith('Apple') && navigator.platform.startsWith('Linux');

/** All the games on a page share one context, which closes when the last has gone. */
let shared: { audio: SharedContext; users: number } | undefined;

/** The first game to open the shared context decides the size of its buffer. */
export async function openOutput(
  volume: number,
  { audioBufferDoublings = 0, barsWorklet }: OutputOptions = {},
): Promise<Output> {
  const lease = (shared ??= { audio: new SharedContext(audioBufferDoublings), users: 0 });
  const { audio } = lease;
  lease.users++;
  const [playing, closing] = [Symbol('playing'), Symbol('closing')];
  const onSilence = (): void => audio.release(playing);
  const output = await chipOutput(audio.context, volume, onSilence, barsWorklet || crashesWithWorklet());
  function play(cue: Cue | MusicCue): void {
    // The engine keeps time by the context, so a cue that comes before the context has resumed is still heard whole.
    audio.hold(playing);
    output.play(cue);
  }
  return {
    ...output,
    play: (sound, mode) => play(cueFor(sound, mode)),
    playMusic: play,
    wake: () => audio.wake(),
    async dispose() {
      output.setVolume(0);
      // A worklet can end only while its context runs.
      audio.hold(closing);
      await audio.whenRunning();
      await output.dispose();
      for (const holder of [playing, closing]) audio.release(holder);
      if (--lease.users > 0) return;
      shared = undefined;
      audio.close();
    },
  };
}

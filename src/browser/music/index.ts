/** The music behind a game: which tune, and whether it should be heard just now. */
import { displayMode } from '../../../display-modes/index.ts';
import { messageOf } from '../../system/errors.ts';
import type { Machine, MachineEvent } from '../../system/machine.ts';
import type { MusicCue, Song } from '../../system/sound/music-driver.ts';
import type { Output } from '../audio/open-output.ts';
import type { Feature, FeatureHost } from '../feature.ts';
import { LocalRecord } from '../local-record.ts';
import { GAMES_OWN, listTunes, loadTune, pagesTune } from './tunes.ts';

/** Modules are tuned for the PAL Amiga, so that is the clock of a mode that has no Paula. */
const PAL_CLOCK_HZ = displayMode('amiga-pal').paulaClockHz;

/** The tune that the player chose last. */
const RECORD = new LocalRecord<{ version: number; tune?: unknown }>('music', () => true, { version: 1 });

/** The music of each game on the page, in the order in which they last had the focus. Only the last is heard. */
const all = new Set<Music>();

class Music implements Feature {
  readonly #host: FeatureHost;
  readonly #signal: AbortSignal;
  /** The tune that is loaded, and the game that it was loaded for. */
  #loaded: { name: string; game: string; song: Song } | undefined;
  #machine: Machine | undefined;
  #opening: Promise<void> | undefined;
  /** What the sound was last told. */
  #sent: { output: Output; song: Song; cue: MusicCue } | undefined;
  readonly #refused = new Set<string>();
  #choosing = Promise.resolve();

  constructor(host: FeatureHost, signal: AbortSignal) {
    this.#host = host;
    this.#signal = signal;
    const comeForward = (): void => {
      all.delete(this);
      for (const music of all.add(this)) music.#follow();
    };
    host.element.addEventListener('focusin', comeForward, { signal });
    if (host.element.matches(':focus-within')) comeForward();
    signal.addEventListener('abort', () => {
      all.delete(this);
      for (const music of all) music.#follow();
      host.sound?.output?.playMusic({ chip: 'music', gain: 0 });
    });
  }

  update(machine: Machine): void {
    if (machine !== this.#machine) {
      this.#machine = machine;
      this.#refused.clear();
      this.#choose((tunes, pages) => [pages, this.#loaded?.name, this.#remembered].find(isAmong(tunes)));
    }
    const opening = this.#host.sound?.opening;
    if (opening !== this.#opening) void (this.#opening = opening)?.then(() => this.#follow());
    this.#follow();
  }

  /** The module that is playing may have been removed or replaced. */
  hear(event: MachineEvent): void {
    const name = this.#loaded?.name;
    if (event.type === 'disk' && event.path.toLowerCase() === name?.toLowerCase())
      this.#choose((tunes) => [name].find(isAmong(tunes)));
  }

  open(path?: string): void {
    if (path !== undefined) this.#refused.clear();
    const next = (tunes: readonly string[]): string | undefined => tunes[tunes.indexOf(this.#loaded?.name ?? '?') + 1];
    this.#choose((tunes) => tunes.find((name) => name.toLowerCase() === path?.toLowerCase()) ?? next(tunes), true);
  }

  get #remembered(): unknown {
    return RECORD.read(this.#host.element)?.tune;
  }

  /** Loads the tune that `pick` names, or else the first. One that cannot be played is reported and passed over. */
  #choose(pick: (tunes: readonly string[], pages: string | undefined) => string | undefined, isByPlayer = false): void {
    const { element, runner, ui } = this.#host;
    const attempt = async (): Promise<void> => {
      const { disk, game: { id: game = '' } = {} } = await runner.started();
      const tunes = (await listTunes(disk, game)).filter((name) => !this.#refused.has(name));
      const name = pick(tunes, pagesTune(disk)) ?? tunes.at(0);
      if (name === undefined) return void (this.#loaded = undefined);
      if (!isByPlayer && name === GAMES_OWN && name === this.#loaded?.name && game === this.#loaded.game) return;
      try {
        const { song, caption } = await loadTune(name, disk, game);
        this.#loaded = { name, game, song };
        if (isByPlayer) ui.announce(`♪ ${caption}`);
        if (isByPlayer && !runner.machine?.system?.kiosk) RECORD.update(element, (old) => ({ ...old, tune: name }));
      } catch (error) {
        this.#refused.add(name);
        this.#host.report(`Could not play the music: ${messageOf(error)}`);
        await attempt();
      }
    };
    this.#choosing = this.#choosing
      .then(attempt)
      .catch((error: unknown) => this.#host.report(`Could not play the music: ${messageOf(error)}`))
      .then(() => this.#follow());
  }

  /** Tells the sound of any change. */
  #follow(): void {
    const { runner, settings, sound, isVisible, mirrors } = this.#host;
    const [output, song = this.#sent?.song] = [sound?.output, this.#loaded?.song];
    if (!output || !song || this.#signal.aborted) return;
    runner.withMachine(({ held, status, mode }) => {
      const isSeen = isVisible || [...mirrors].some((mirror) => mirror.isVisible);
      const isStopped = held || status.paused || status.isSilent || status.output !== undefined || !runner.game;
      const isHeard = this.#loaded && isSeen && !isStopped && ([...all].at(-1) ?? this) === this;
      const clockHz = displayMode(mode).paulaClockHz ?? (song.speakerPart ? undefined : PAL_CLOCK_HZ);
      const cue: MusicCue = { chip: 'music', gain: isHeard ? settings.values.musicvolume ** 2 : 0, clockHz };
      const sent = this.#sent?.output === output && this.#sent.song === song ? this.#sent.cue : undefined;
      if (sent?.gain === cue.gain && sent.clockHz === clockHz) return;
      output.playMusic(sent ? cue : { ...cue, song });
      this.#sent = { output, song, cue };
    });
  }
}

function isAmong(tunes: readonly string[]): (name: unknown) => name is string {
  return (name): name is string => tunes.includes(name as string);
}

export function start(host: FeatureHost, signal: AbortSignal): Feature {
  // A click on the page's own button may have asked for it.
  if (navigator.userActivation?.isActive) host.wakeSound();
  return new Music(host, signal);
}

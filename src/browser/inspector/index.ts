/** Shows the hardware at work beside the picture. All that it says of the picture comes from memory and registers. */
import type { Video } from '../../hardware/video.ts';
import type { Machine } from '../../system/machine.ts';
import type { Feature, FeatureHost } from '../feature.ts';
import { Chooser } from './chooser.ts';
import { ClockBar } from './clock-bar.ts';
import { ColourSection } from './colour-section.ts';
import { MemorySection } from './memory-section.ts';
import { openPanel } from './panel.ts';
import { PixelSection } from './pixel-section.ts';
import { frameOf, type GraphicsFrame } from './pixel.ts';
import { CopperSection, RegisterSection } from './register-sections.ts';
import type { Section } from './section.ts';
import { SoundSection } from './sound-section.ts';
import { suggestPixel } from './suggestion.ts';

/** While time runs, the inspector is drawn at most this often. A step or a move of the pointer shows at once. */
const [REDRAW_MS, REDUCED_MOTION_REDRAW_MS] = [45, 1000];
/** A new mode's first pixel is suggested again after this long, by when its picture has faded in. */
const SETTLING_MS = 300;

class Inspector implements Feature {
  readonly #host: FeatureHost;
  readonly #bar: ClockBar;
  readonly #chooser: Chooser;
  readonly #colours = new ColourSection();
  readonly #sound: SoundSection;
  readonly #sections: readonly Section[];
  #video: Video | undefined;
  /** How many adapters have been shown. Each counts its own revisions from 0. */
  #videos = 0;
  #picture: { pictureKey: string; frame: GraphicsFrame | undefined } | undefined;
  #sinceDrawnMs = 0;
  #sinceModeSetMs = 0;

  constructor(host: FeatureHost, signal: AbortSignal) {
    const show = (): void => this.#show(this.#sections);
    this.#host = host;
    this.#bar = new ClockBar(host);
    this.#chooser = new Chooser(host, signal, show);
    this.#sound = new SoundSection(host, signal);
    const [memory, pixel] = [new MemorySection(this.#chooser, show), new PixelSection(this.#chooser)];
    this.#chooser.takeKeys(memory.keyTarget, () => pixel.announce());
    this.#sections = [memory, pixel, this.#colours, new CopperSection(), new RegisterSection(), this.#sound];
    const contents = { bar: this.#bar.element, sections: this.#sections, shelved: [this.#colours, this.#sound] };
    const resized = (): void => {
      memory.resize();
      show();
    };
    openPanel(host, signal, contents, resized, show);
  }

  update(machine: Machine): void {
    this.#sound.follow(machine);
    this.#bar.show(machine);
  }

  drawn(video: Video, ms: number): void {
    const isNew = video !== this.#video;
    if (isNew)
      [this.#video, this.#chooser.mode, this.#videos, this.#sinceModeSetMs] = [video, video.mode, this.#videos + 1, 0];
    const hasSettled = this.#sinceModeSetMs < SETTLING_MS && (this.#sinceModeSetMs += ms) >= SETTLING_MS;
    if ((isNew || hasSettled) && !this.#chooser.isChosen) this.#chooser.pixel = suggestPixel(video);
    this.#colours.watch(video, this.#host.runner.machine!.elapsedMs);
    this.#sinceDrawnMs += ms;
    // Sections out of view are kept right for a screen reader whenever time stands still.
    if (isNew || ms === 0) this.#show(this.#sections);
    else if (this.#sinceDrawnMs >= (this.#host.prefersReducedMotion ? REDUCED_MOTION_REDRAW_MS : REDRAW_MS))
      this.#show(this.#sections.filter((section) => section.isInView));
  }

  #show(sections: readonly Section[]): void {
    const video = this.#video;
    if (!video) return;
    const [{ mode }, [x, y], pictureKey] = [video, this.#chooser.pixel, `${this.#videos} ${video.pictureKey}`];
    if (pictureKey !== this.#picture?.pictureKey)
      this.#picture = { pictureKey, frame: mode.kind === 'graphics' ? frameOf(video, mode) : undefined };
    for (const section of sections) section.show({ video, mode, x, y, ...this.#picture });
    this.#chooser.showMark();
    this.#sinceDrawnMs = 0;
  }
}

export function start(host: FeatureHost, signal: AbortSignal): Feature {
  return new Inspector(host, signal);
}

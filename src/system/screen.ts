import { displayMode, type GraphicsMode } from '../../display-modes/index.ts';
import type { Rgb } from '../../palettes/palette.ts';
import { Video } from '../hardware/video.ts';
import type { Program } from './game.ts';
import type { Moment } from './surface/effects.ts';
import { Fade } from './surface/fade.ts';
import { surfaceOn, type Surface } from './surface/index.ts';
import type { PenTooltypes } from './tooltypes.ts';

/** A machine's video adapter with the surface on it, and the player's choices that bear on the picture. */
export class Screen {
  video!: Video;
  surface!: Surface;
  monochrome = false;
  /** One of `cga-color`'s palettes, by name. */
  palette: string | undefined;
  pens!: PenTooltypes;
  /** Where the mouse is over the picture. The Amiga shows its own pointer there. */
  pointer: Moment['pointer'];
  reducedMotion = false;
  readonly #fade = new Fade();

  /** Clears the adapter, and forgets the pictures that were kept for its last mode. */
  setMode(id: string): void {
    this.video = new Video(displayMode(id));
    this.surface = surfaceOn(this.video, this.monochrome);
  }

  /** Has the program draw, for its words and hotspots. Video memory stays as it is. */
  compose(program: Program, elapsedMs: number, isHeld: boolean): void {
    const { video, surface, reducedMotion, pointer } = this;
    if (surface.kind === 'pixels') {
      surface.choosePalette(this.palette);
      surface.loadColours(this.#colours(program, surface.mode));
    }
    video.frame = reducedMotion ? 0 : Math.floor((elapsedMs * video.mode.refreshHz) / 1000);
    surface.reducedMotion = reducedMotion;
    const timeMs = reducedMotion || program.status.paused ? 0 : elapsedMs;
    surface.begin({ timeMs, pointer, barsFlashes: reducedMotion || isHeld, fixedPens: this.pens.fixed });
    program.draw(surface);
  }

  /** Writes what was composed into video memory and the registers. */
  present(frameMs: number | undefined): void {
    const { surface, reducedMotion } = this;
    surface.present(this.#fade.light(surface.effects.screen, reducedMotion ? undefined : frameMs));
  }

  #colours(program: Program, mode: GraphicsMode): readonly Rgb[] {
    const own = program.colours(mode);
    return mode.adapter === 'amiga' ? this.pens.over(own) : own;
  }
}

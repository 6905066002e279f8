/** Makes a GIF of some seconds of a replay, on a screen of its own, while the page goes on. */
import { compositePicture } from '../../hardware/composite.ts';
import { scanOut } from '../../hardware/scan-out.ts';
import { advanceClock } from '../../system/clock.ts';
import type { Game } from '../../system/game.ts';
import { Viewer } from '../../system/replay/viewer.ts';
import { Screen } from '../../system/screen.ts';
import type { System } from '../../system/system.ts';
import { PenTooltypes } from '../../system/tooltypes.ts';
import { GifWriter } from './gif-writer.ts';

const CLIP_MS = 10_000;
const FRAME_MS = 50;
/** The last picture stays this long before the clip starts again. */
const REST_MS = 1500;

export interface ClipLook {
  readonly mode: string;
  readonly monochrome: boolean;
  readonly palette: string | undefined;
  readonly tooltypes: string;
}

/** The clip is the ten seconds before `endTick`, or else the first ten. The mode's art must have come. */
export async function makeClip(
  game: Game,
  system: System,
  replay: string,
  endTick: number,
  { mode, monochrome, palette, tooltypes }: ClipLook,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; seconds: number }> {
  const viewer = await Viewer.open(game, { ...system, play: () => {} }, replay);
  const screen = Object.assign(new Screen(), { monochrome, palette, pens: new PenTooltypes(tooltypes) });
  screen.setMode(mode);
  const { video } = screen;
  const isComposite = video.mode.kind === 'graphics' && video.mode.artifacts;
  const gif = new GifWriter(video.mode.width, video.mode.height);
  const clock = { owedMs: 0, elapsedMs: 0 };
  viewer.seek(Math.min(endTick, viewer.result.ticks) - CLIP_MS / viewer.tickMs);

  for (let ms = 0; ; ms += FRAME_MS) {
    const isLast = viewer.isAtEnd || ms === CLIP_MS;
    screen.compose(viewer, ms, false);
    screen.present(undefined);
    gif.add(isComposite ? compositePicture(video) : scanOut(video), isLast ? REST_MS : FRAME_MS);
    if (isLast) return { bytes: gif.finish(), seconds: Math.ceil(ms / 1000) };
    for (let ticks = advanceClock(clock, FRAME_MS, game.tickMs); ticks > 0; ticks--) viewer.tick();
    await system.yieldToHost();
  }
}

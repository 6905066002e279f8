/** Intuition's DisplayBeep, which makes no sound: it flashes the background and the border. */
import type { Rgb, Surface } from '../../system/index.ts';
import type { SceneState } from './state.ts';

const FLASH_TICKS = 8;
/** No beep follows another sooner than this, which keeps the flashes under three a second. */
const BEEP_TICKS = 40;

export function beep(scene: SceneState<'play'>): void {
  scene.beepTicks ??= BEEP_TICKS;
}

export function tickBeep(scene: SceneState<'play'>): void {
  if (scene.beepTicks !== undefined && --scene.beepTicks <= 0) delete scene.beepTicks;
}

export function isFlashing({ beepTicks = 0 }: SceneState<'play'>): boolean {
  return beepTicks > BEEP_TICKS - FLASH_TICKS;
}

/** Each gun moves by half its range, so the flash shows on any background. */
export function displayBeep({ mode, effects }: Surface, background: Rgb): void {
  if (mode.adapter === 'amiga') effects.flash = background ^ 0x888888;
}

import type { StandardCommand } from '../../../system/index.ts';
import type { Command } from '../keys.ts';
import { isBack, type Scene, type SceneHost } from '../scene.ts';
import { drawPages, pageCount, type Topic } from '../screens/pages.ts';

const BACKWARD: readonly (Command | StandardCommand | undefined)[] = [
  'up',
  'left',
  'north',
  'west',
  'previous',
  'tenOn',
];
export const NOT_FOR_PAGES: readonly (Command | undefined)[] = ['exit', 'louder', 'softer'];

/** Pages of help, or of a set's story. Any key goes on, and `closed` is called after the last. */
export function readingScene(
  { system, scenes }: SceneHost,
  state: { page: number },
  topic: Topic,
  closed?: () => void,
): Scene {
  function turn(step: number): void {
    const count = pageCount(system.mode(), topic);
    state.page = Math.max(Math.min(state.page, count - 1) + step, 0);
    if (state.page < count) return;
    scenes.close();
    closed?.();
  }
  return {
    hints: [
      ['proceed', 'Go on', '{Enter}'],
      ['west', 'Page before'],
      ['back', 'Close'],
    ],
    press(press) {
      if (NOT_FOR_PAGES.includes(press.command) || !(press.command || press.isAnyKey)) return false;
      if (!press.repeat) turn(isBack(press) ? Infinity : BACKWARD.includes(press.standard ?? press.command) ? -1 : 1);
      return true;
    },
    point: () => turn(1),
    draw(canvas) {
      drawPages(canvas, topic, state.page);
      canvas.hotspot({ kind: 'screen' });
    },
  };
}

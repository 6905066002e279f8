import { onAnyKey } from '../../../system/index.ts';
import type { Scene, SceneHost } from '../scene.ts';
import { Anchor } from '../screens/canvas.ts';
import { drawHeading } from '../screens/table.ts';
import type { SceneState } from '../state.ts';
import { NOT_FOR_PAGES } from './reading.ts';
import { scrolled } from './scrolled.ts';

/** Each work, and who made it. */
const CREDITS = [
  ["Chip's Challenge", 'Chuck Sommerville'],
  ['Tile World', 'Brian Raiter, Madhav Shanbhag,', 'Eric Schmidt and later maintainers'],
  ['This version', 'Overscan, with its own code,', 'pictures, sounds and levels'],
];

export function creditsScene(host: SceneHost, state: SceneState<'credits'>): Scene {
  return {
    hints: [['back', 'Close']],
    press: ({ command, isAnyKey, repeat }) =>
      onAnyKey({ isAnyKey: command ? !NOT_FOR_PAGES.includes(command) : isAnyKey, repeat }, () => host.scenes.close()),
    point: () => host.scenes.close(),
    ...scrolled(host, state, 'scrollCredits'),
    draw(canvas) {
      const { columns, inks } = canvas;
      drawHeading(canvas, 'Credits');
      CREDITS.forEach(([work, ...makers], at) => {
        const row = 4 + 6 * at + Number(at === 0);
        canvas.text(columns / 2, row, work, inks.accent, Anchor.Centre, 2);
        makers.forEach((line, down) => canvas.text(columns / 2, row + 2 + down, line, inks.bold, Anchor.Centre));
      });
      canvas.hotspot({ kind: 'screen' });
    },
  };
}

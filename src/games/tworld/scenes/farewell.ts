import { drawConsole } from '../../../system/console.ts';
import { isAnyKey, type Key } from '../../../system/keys.ts';
import type { Command } from '../keys.ts';
import type { Canvas } from '../screens/canvas.ts';
import type { Scene, Stage } from './scene.ts';

/** What is left when the program has ended: whatever it printed. A page has no prompt to go back to. */
export class FarewellScene implements Scene {
  readonly offers = [];

  constructor(
    private readonly stage: Stage,
    private readonly output: string,
  ) {}

  keyDown(_command: Command | undefined, key: Key): boolean {
    if (isAnyKey(key) && !key.repeat) this.stage.showSets();
    return isAnyKey(key);
  }

  draw(canvas: Canvas): void {
    const text = `${this.output}Thank you for playing Tile World.\nPress any key to start again. `;
    drawConsole(canvas.surface, text, canvas.inks.text, canvas.inks.paper);
    canvas.hotspotAt({ x: 0, y: 0, width: 1, height: 1 }, 1, 1, () => this.stage.showSets());
  }

  snapshot(): unknown {
    return { state: 'ended' };
  }
}

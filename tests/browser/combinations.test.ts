import { expect, onTestFinished, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { GlDisplay } from '../../src/browser/display/gl/gl-display.ts';
import { scanOut } from '../../src/hardware/scan-out.ts';
import { inPlay, TOURS } from '../support/tours.ts';

test.each(TOURS)('for $id in play, the shader equals the software scan-out in every mode', async (tour) => {
  const display = new GlDisplay(() => {});
  onTestFinished(() => display.destroy());
  const { machine } = await inPlay(tour);
  for (const { id } of DISPLAY_MODES) {
    machine.mode = id;
    await machine.pendingArt;
    const video = machine.draw();
    const { data } = display.picture(video);
    expect([id, scanOut(video).findIndex((byte, at) => byte !== data[at])]).toEqual([id, -1]);
  }
});

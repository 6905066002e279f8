/** The trees and bushes of the landscapes. */
import { groups, type Canvas } from '../../canvas.ts';
import { LAND, LEAF, tone } from '../../tones.ts';
import { dice, over, rough } from './brushes.ts';

export function cypress(canvas: Canvas, x: number, foot: number, height: number): void {
  const [half, roll] = [height / 8, dice(x)];
  const corners = groups('-0.5,0 -1,0.3 -0.6,0.7 0,1 0.6,0.7 1,0.3 0.5,0');
  const outline = corners.flatMap(([across, up]) => [x + across * half, foot - up * height]);
  canvas.polygon(rough(outline, 0.6), tone(LEAF, 0));
  for (let tuft = 0; tuft < 1.3 * height; tuft++) {
    const across = roll(-1, 0.4);
    const shade = tone(LEAF, across < -0.55 ? 3 : across < -0.2 ? 2 : 1);
    canvas.rect(x + across * half, foot - roll(0.05, 0.95) * height, 0.8, roll(1, 2.5), over(LEAF, shade));
  }
}

/** Bushes or the crowns of trees, as tufts of leaves. `masses` has the x, y and radius of each. */
export function foliage(canvas: Canvas, masses: string, lightest: number): void {
  for (const [x, y, radius] of groups(masses)) {
    const roll = dice(x + y);
    canvas.disc(x, y, radius, tone(LEAF, 0), 0.7 * radius);
    for (let tuft = 0; tuft < radius * (radius + 2); tuft++) {
      const [angle, reach] = [roll(0, 6.3), Math.sqrt(roll(0, 1))];
      const [across, down] = [reach * Math.cos(angle), reach * Math.sin(angle)];
      const shade = Math.round(lightest * (0.42 - 0.3 * across - 0.45 * down) + roll(-0.5, 0.5));
      canvas.rect(
        x + across * radius - 1,
        y + 0.75 * down * radius - 0.5,
        roll(1, 2.6),
        1,
        tone(LEAF, Math.min(shade, lightest)),
      );
    }
  }
}

export function palm(canvas: Canvas, x: number, foot: number, height: number, lean: number): void {
  const [crown, top, size] = [x + lean, foot - height, 5 + height / 4.5];
  const trunk = [x, foot, x + 0.2 * lean, foot - 0.45 * height, x + 0.6 * lean, foot - 0.8 * height, crown, top];
  canvas.stroke(trunk, (_, y) => tone(LAND, Math.floor(y) % 3 === 0 ? 0 : 1), 1 + height / 22, 1 + height / 60);
  // Each frond is its reach across and its rise, and the lit ones come last.
  for (const [across, rise, shade] of groups(
    '0.55,-0.1,0 -0.5,-0.15,1 1,0.25,1 0.85,0.7,1 0.35,1,2 -1,0.25,2 -0.3,1,3 -0.85,0.7,3',
  )) {
    for (let along = 0; along <= 1; along += 0.6 / size) {
      const [left, y] = [crown + across * size * along, top - size * (1.1 * rise * along - 0.7 * along ** 2)];
      const droop = Math.floor(left) % 2 === 0 ? 0.26 * size * Math.sin(3 * along) : 1;
      canvas.rect(left, y, 1, Math.max(droop, 1), tone(LEAF, shade - 1));
      canvas.rect(left, y, 1, 1, tone(LEAF, shade + 1));
    }
  }
}

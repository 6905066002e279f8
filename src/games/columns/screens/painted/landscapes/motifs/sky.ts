/** What the landscapes have in their skies. */
import { groups, type Canvas } from '../../canvas.ts';
import { CLOUD, GLINT, rampOf, shadeOf, SKY, tone, type Ramp } from '../../tones.ts';
import { dice } from './brushes.ts';

export function stars(canvas: Canvas, bottom: number, count: number): void {
  const roll = dice(count);
  for (let star = 0; star < count; star++) {
    const shade = star % 3 === 0 ? tone(GLINT, Math.floor(roll(0, 5))) : tone(CLOUD, 2 + (star & 1));
    canvas.rect(Math.floor(roll(0, 320)), Math.floor(bottom * roll(0, 1) ** 1.4), 0.5, 0.4, shade);
  }
}

/** A sun or moon's light in the sky round it. */
export function halo(canvas: Canvas, x: number, y: number, radius: number, strength: number): void {
  canvas.disc(x, y, radius, (across, down, under) => {
    const near = 1 - Math.sqrt((across - x) * (across - x) + 1.44 * (down - y) * (down - y)) / radius;
    return rampOf(under) === SKY ? tone(SKY, shadeOf(under) + strength * near * near) : under;
  });
}

/** A long, thin cloud that is lit from below. */
export function streak(canvas: Canvas, x: number, y: number, length: number, shade: number): void {
  const roll = dice(x + y);
  const wisps = Array.from({ length: 6 }, (_, at) => [
    x + roll(-0.5, 0.5) * length,
    y + at - 3,
    roll(0.2, 0.5) * length,
  ]);
  for (const [drop, by] of groups('1.6,2 0.8,1 0,0')) {
    for (const [middle, line, half] of wisps)
      canvas.disc(middle - 2 * drop, line + drop, half, tone(CLOUD, shade + by), 1.4);
  }
}

/** Heaps of cloud or smoke, lit from the top left. `masses` has the x, y and radius of each. */
export function billow(canvas: Canvas, ramp: Ramp, masses: string, darkest: number, lightest: number): void {
  for (const [x, y, radius] of groups(masses)) {
    const roll = dice(x + y);
    const puffs = Array.from({ length: 9 }, (_, puff) => {
      const [angle, reach] = [-2.4 * puff, puff < 6 ? 0.7 : 0.3];
      return [
        x + 1.15 * reach * radius * Math.cos(angle),
        y + 0.6 * reach * radius * Math.sin(angle),
        radius * roll(0.36, 0.56),
      ];
    });
    // Each darker shade is the same puffs again, further from the light, which leaves a lit rim on the heap.
    for (let shade = lightest; shade >= darkest; shade--) {
      const away = (lightest - shade) / (lightest - darkest);
      for (const [left, top, size] of puffs) {
        const depth = away * (0.5 + (top - y + radius) / radius / 2) * size;
        canvas.disc(left + 0.4 * depth, top + 0.62 * depth, size * (1 - 0.22 * away), tone(ramp, shade));
      }
    }
  }
}

/** A fair-weather cloud with a flat base. */
export function cumulus(canvas: Canvas, x: number, y: number, size: number): void {
  const heap = groups('0.1,-0.75,0.7 -0.65,-0.45,0.5 0.85,-0.4,0.5 0.2,-0.3,0.5 -1.2,-0.18,0.3 1.4,-0.15,0.28');
  const masses = heap.map(([across, down, radius]) => [x + across * size, y + down * size, radius * size].join());
  canvas.disc(x + 0.1 * size, y, 1.9 * size, tone(CLOUD, 2), 0.14 * size);
  billow(canvas, CLOUD, masses.join(' '), 2, 4);
  canvas.disc(x + 0.3 * size, y + 0.14 * size, 1.5 * size, tone(CLOUD, 1), 0.1 * size);
}

export function birds(canvas: Canvas, places: string, ramp: Ramp, shade = 0): void {
  const bird = '00...00 ..0.0.. ...0...'.replaceAll('0', String(shade));
  for (const [x, y] of groups(places)) canvas.sprite(bird, x, y, ramp);
}

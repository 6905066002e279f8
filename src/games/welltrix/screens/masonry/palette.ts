/** Gives a kit's colours their pens, and tints them when the player chooses COLOR0 to COLOR3. */
import { channels, mix, penCount, type GraphicsMode, type Rgb } from '../../../../system/index.ts';
import { readOptions } from '../../tooltypes.ts';
import { spread } from '../copper.ts';
import { kitFor, type Kit, type Material } from './kits.ts';

/** The brightest tone of a material. The darkest is 0. */
export const TOP_TONE = 255;

/** The two pens of each tone of a material, for the even and the odd squares of a chequer. */
export type Shades = Uint8Array;

const { COLOR0, COLOR1, COLOR2, COLOR3 } = readOptions([], []).options;
const DEFAULTS = [COLOR0, COLOR1, COLOR2, COLOR3];

/** Which of COLOR0 to COLOR3 each material takes after. */
const ROLES: Readonly<Record<Material, number>> = { stone: 1, gold: 2, fire: 3, moss: 1, sky: 1 };

/** The Amiga's pointer is drawn in these pens: its body, its outline and its edge. */
const POINTER = new Map([
  [17, 0xdd2222],
  [18, 0x000000],
  [19, 0xffffff],
]);

/** A pen's colour, and the role that it follows, if any. */
type Pen = readonly [colour: Rgb, role?: number];

export class Palette {
  readonly kit: Kit;
  readonly shades: Readonly<Record<Material, Shades>>;
  /** The same with no chequers, for what is too small to show one. */
  readonly solids: Readonly<Record<Material, Shades>>;
  /** The first of the pens that cycle. */
  readonly glint: number;
  /** The sky's one pen, where the copper colours it. */
  readonly skyPen: number | undefined;
  readonly #pens: Pen[];
  readonly #reserved: ReadonlyMap<number, Rgb>;
  #tinted = { roles: [] as readonly Rgb[], colours: [] as readonly Rgb[] };

  constructor(mode: GraphicsMode) {
    const kit = (this.kit = kitFor(mode));
    const isAmiga = penCount(mode) === 32;
    this.#reserved = isAmiga ? POINTER : new Map();
    this.#pens = (kit.roles ?? DEFAULTS).map((colour, role) => [colour, role]);
    const ramp = (material: Material): number[] => {
      const keys = kit.ramps[material];
      return spread(keys, (keys.length - 1) * kit.fineness + 1).map((colour) => this.#share(colour, ROLES[material]));
    };
    const [stone, gold, fire, moss] = [ramp('stone'), ramp('gold'), ramp('fire'), ramp('moss')];
    this.skyPen = isAmiga ? this.#take([kit.ramps.sky[0], ROLES.sky]) : undefined;
    const sky = this.skyPen ? [this.skyPen] : ramp('sky');
    [this.shades, this.solids] = [kit.chequer, 0].map((chequer) => ({
      stone: shadesOf(stone, chequer),
      gold: shadesOf(gold, chequer),
      fire: shadesOf(fire, chequer),
      moss: shadesOf(moss, chequer),
      sky: shadesOf(sky, chequer),
    }));
    [this.glint] = kit.glints.map((colour) => this.#take([colour]));
  }

  /** The colour of each pen. `roles` are COLOR0 to COLOR3, and the same array gets the same answer. */
  colours(roles: readonly Rgb[]): readonly Rgb[] {
    if (roles !== this.#tinted.roles) {
      const colours = this.#pens.map(([colour, role], pen) => {
        if (pen < roles.length) return roles[pen] === DEFAULTS[pen] ? colour : roles[pen];
        return role === undefined ? colour : tinted(colour, role, roles);
      });
      this.#tinted = { roles, colours };
    }
    return this.#tinted.colours;
  }

  /** What the copper makes of the sky's pen, from overhead to the horizon. */
  sky(roles: readonly Rgb[], lines: number): readonly Rgb[] {
    return spread(
      this.kit.ramps.sky.map((colour) => tinted(colour, ROLES.sky, roles)),
      lines,
    );
  }

  /** A pen that has the colour already, or else a new one. Black is the background, and white follows no role. */
  #share(colour: Rgb, role: number): number {
    const pen = this.#pens.findIndex(([other]) => other === colour);
    if (pen >= 0) return pen;
    const reserved = [...this.#reserved].find(([, other]) => other === colour);
    return reserved?.[0] ?? this.#take([colour, colour === 0xffffff ? undefined : role]);
  }

  #take(pen: Pen): number {
    while (this.#reserved.has(this.#pens.length)) this.#pens.push([this.#reserved.get(this.#pens.length)!]);
    return this.#pens.push(pen) - 1;
  }
}

function shadesOf(pens: readonly number[], chequer: number): Shades {
  const shades = new Uint8Array(2 * (TOP_TONE + 1));
  for (let at = 0; at < shades.length; at++) {
    const step = ((at >> 1) * (pens.length - 1)) / TOP_TONE;
    shades[at] = pens[Math.round(step + (at & 1 ? chequer : -chequer) / 2)];
  }
  return shades;
}

function brightness(colour: Rgb): number {
  const [red, green, blue] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** A colour that was chosen to go with a role's default, made as much darker or lighter than the player's choice. */
function tinted(colour: Rgb, role: number, roles: readonly Rgb[]): Rgb {
  const [own, usual] = [brightness(colour), brightness(DEFAULTS[role])];
  if (roles[role] === DEFAULTS[role])
    return mix(colour, roles[0], roles[0] === COLOR0 ? 0 : Math.max(1 - own / usual, 0));
  return own <= usual
    ? mix(roles[0], roles[role], own / usual)
    : mix(roles[role], 0xffffff, (own - usual) / (255 - usual));
}

const palettes = new Map<Kit, Palette>();

export function paletteOf(mode: GraphicsMode): Palette {
  const kit = kitFor(mode);
  if (!palettes.has(kit)) palettes.set(kit, new Palette(mode));
  return palettes.get(kit)!;
}

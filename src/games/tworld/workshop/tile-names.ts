import { FACINGS, MONSTERS } from '../levels/legend.ts';
import { column, row } from '../rules/geometry.ts';

const facing = (name: string): string[] => FACINGS.map((way) => `${name} ${way}`);
const list = (names: string): string[] => names.split(', ');

/** By tile code. */
const NAMES = [
  ...list('floor, wall, chip, water, fire, invisible wall'),
  ...facing('thin wall'),
  ...list('block, dirt, ice, force floor south'),
  ...facing('clone block'),
  ...list('force floor north, force floor east, force floor west, exit, blue door, red door, green door, yellow door'),
  ...list('north-west, north-east, south-east, south-west').map((corner) => `ice corner ${corner}`),
  ...list('fake blue wall, real blue wall, unused tile 20, thief, socket, green button, red button'),
  ...list('closed toggle wall, open toggle wall, brown button, blue button, teleport, bomb, trap, hidden wall'),
  ...list('gravel, pop-up wall, hint, thin wall south-east, clone machine, random force floor'),
  ...list('drowned Chip, burned Chip, charred Chip, unused tile 36, unused tile 37, unused tile 38'),
  ...list('Chip in the exit, exit picture 2, exit picture 3'),
  ...['swimming Chip', ...MONSTERS].flatMap(facing),
  ...list('blue key, red key, green key, yellow key, flippers, fire boots, skates, suction boots'),
  ...facing('Chip'),
];

export function tileName(code: number): string {
  return NAMES[code] ?? `unknown tile ${code.toString(16).toUpperCase()}`;
}

export function placeName(cell: number): string {
  return `(${column(cell)}, ${row(cell)})`;
}

/** What the site says about each game. Keys and switches come from the game itself. */
export interface Listing {
  readonly title: string;
  readonly platform: string;
  readonly prompt: string;
  readonly example: string;
  readonly blurb: string;
}

export const CATALOGUE: Readonly<Record<string, Listing>> = {
  columns: {
    title: 'COLUMNS',
    platform: 'DOS',
    prompt: 'C:\\>COLUMNS',
    example: '/G /M',
    blurb:
      'Line up three or more boxes of one colour: across, down or diagonally. They vanish, the rest fall, and each ' +
      'new line that makes is worth more than the last. Drop from high up for extra points. The game ends when a ' +
      'box is left touching the ceiling.',
  },
  welltrix: {
    title: 'WellTrix',
    platform: 'Amiga',
    prompt: '1> WellTrix',
    example: 'topaz/9',
    blurb:
      'You are looking down a well. Steer each piece round the walls with the arrows that lie along its wall, and it ' +
      'slides across the floor. Fill a row or a column to clear it. A piece left on a wall locks that wall for three ' +
      'pieces, and four locks end the game.',
  },
  tworld: {
    title: 'Tile World',
    platform: 'MS and Lynx',
    prompt: '$ tworld',
    example: '-p Overscan.dat 12',
    blurb:
      'Collect the chips and reach the exit, past doors, water, ice and monsters. Thirty levels are built in, and the ' +
      'first ten teach the rest. Hold Z to rewind a mistake. Drop your own level sets and solutions on the page to ' +
      'play those, exactly as the MS or Lynx rules have it.',
  },
};

/** What the help screens say. */
import { legends, type Keymap } from '../../system/index.ts';
import { BARRED_IN_KIOSK, type Group } from './keys.ts';
import { BOOTS, DOORS, FIXED_FORCE_FLOORS, ICE, KEYS, THIN_WALLS, Tile } from './rules/tiles.ts';
import type { Passage, Topic } from './screens/pages.ts';

const keys = ({ bindings }: Keymap, wanted: Group, isKiosk: boolean): Passage[] =>
  bindings
    .filter(({ group, command }) => group === wanted && !(isKiosk && command in BARRED_IN_KIOSK))
    .map((binding) => ({ term: legends(binding).join(', '), text: binding.help }));

const shown = (tiles: readonly Tile[], name: string, text: string): Passage => ({ tiles, name, text });

/** Facing each way. */
const creature = (north: Tile, name: string, text: string): Passage =>
  shown([north, north + 1, north + 2, north + 3], name, text);

const ALT_NOTE = {
  text: '\nBrowsers keep some Ctrl keys for themselves, so Alt does the same as Ctrl: Alt-N for Ctrl-N.',
};

const MORE_LEVELS =
  'Drop .dat, .ccl, .dac, .ccx, .tws or .zip files on the game. Every set can be played under both rulesets, and ' +
  'solutions are merged with yours or kept as a reference. An rc file with its bitmaps and sounds changes the look.\n\n' +
  "The community's level packs, such as CCLP1, are at bitbusters.club. None comes with this game.\n\n";

export const helpTopics = (keymap: Keymap, isKiosk = false): readonly Topic[] => [
  {
    title: 'The aim of the game',
    passages: [
      creature(Tile.Chip, 'Chip', keymap.reword('This is you. {↑} {←} {↓} and {→} move him.')),
      shown([Tile.Exit], 'Exit', 'Reach it before the time runs out.'),
      shown([Tile.ComputerChip], 'Computer chip', 'The panel counts how many you still need.'),
      shown([Tile.Socket], 'Socket', 'Opens when you have all the chips that you need.'),
      shown([Tile.Hint], 'Hint', 'Stand on it to read it.'),
      { text: 'A level scores 500 times its number, and 10 more for each second left. Winning it opens the next.' },
    ],
  },
  {
    title: 'Keys during play',
    passages: [...keys(keymap, 'In play', isKiosk), ...keys(keymap, 'Everywhere', isKiosk), ALT_NOTE],
  },
  {
    title: 'Keys between games',
    passages: [...keys(keymap, 'Between games', isKiosk), ...keys(keymap, 'Everywhere', isKiosk), ALT_NOTE],
  },
  {
    title: 'Solutions, playback and rewind',
    passages: [
      ...keys(keymap, 'Solutions', isKiosk),
      {
        text: keymap.reword(
          '\nIn playback, {Space} pauses, {[} and {]} change the speed, and {←} and {→} or the bar seek.\n\n' +
            'The two tick keys also stop time in play. Each arrow then plays one move, until {Enter}.\n\n' +
            'In play, hold {Z} to go back, even after a death or a restart, and press {[} for slow motion. Such a win opens ' +
            'the next level and is marked *. It has a file of its own, so it never replaces an unaided record.',
        ),
      },
      ALT_NOTE,
    ],
  },
  {
    title: 'Keys, boots and dangers',
    passages: [
      shown(KEYS, 'Keys', 'Each opens one door. A green key is never used up.'),
      shown(DOORS, 'Doors', 'Walk in with the key that matches.'),
      shown([BOOTS[0], Tile.Water], 'Flippers and water', 'Without them, Chip drowns.'),
      shown([BOOTS[1], Tile.Fire], 'Fire boots and fire', 'Without them, Chip burns.'),
      shown([BOOTS[2], Tile.Ice], 'Skates and ice', 'Without them, Chip slides until the ice ends.'),
      shown([BOOTS[3], Tile.ForceRandom], 'Suction boots', 'They grip any force floor, even this random one.'),
      shown([Tile.Thief], 'Thief', 'Takes all of your boots.'),
      shown([Tile.Bomb], 'Bomb', 'Destroys whatever touches it, once.'),
    ],
  },
  {
    title: 'Floors and walls',
    passages: [
      shown([Tile.Floor, Tile.Wall], 'Floor and wall', 'Some walls look like floor, until or even after a bump.'),
      shown([Tile.Block, Tile.Dirt], 'Block and dirt', 'Push a block into water and it becomes dirt.'),
      shown([Tile.Dirt, Tile.Gravel], 'Dirt and gravel', 'Monsters keep off both. Dirt goes when Chip treads it.'),
      shown(FIXED_FORCE_FLOORS, 'Force floors', 'They carry Chip along. He can step off to the side.'),
      shown(ICE.slice(1), 'Ice corners', 'They turn whatever slides into them.'),
      shown(THIN_WALLS.slice(0, 4), 'Thin walls', 'They close one side of a tile.'),
      shown([Tile.ThinWallSouthEast], 'Thin corner', 'It closes two.'),
      shown([Tile.RealBlueWall], 'Blue wall', 'Some are real and some are not. Only a push tells.'),
      shown([Tile.PopUpWall], 'Pop-up wall', 'It rises behind Chip, so he can cross it once.'),
    ],
  },
  {
    title: 'Buttons and machines',
    passages: [
      shown(
        [Tile.GreenButton, Tile.ToggleOpen, Tile.ToggleClosed],
        'Green button',
        'Opens the closed toggle walls, and closes the open.',
      ),
      shown([Tile.BlueButton, Tile.Tank], 'Blue button', 'Turns every tank round.'),
      shown([Tile.BrownButton, Tile.Trap], 'Brown button', 'Holds its trap open while something stands on it.'),
      shown([Tile.RedButton, Tile.CloneMachine], 'Red button', 'Makes its clone machine copy what is on it.'),
      shown([Tile.Teleport], 'Teleport', 'Leads to another, and out of its far side.'),
    ],
  },
  {
    title: 'Monsters',
    passages: [
      creature(Tile.Bug, 'Bug', 'Follows the wall on its left.'),
      creature(Tile.Paramecium, 'Paramecium', 'Follows the wall on its right.'),
      creature(Tile.Glider, 'Glider', 'Turns left at an obstacle, and crosses water.'),
      creature(Tile.Fireball, 'Fireball', 'Turns right at an obstacle, and crosses fire.'),
      creature(Tile.Ball, 'Ball', 'Bounces to and fro.'),
      creature(Tile.Tank, 'Tank', 'Drives until it is stopped, and waits for a blue button.'),
      creature(Tile.Walker, 'Walker', 'Turns at random at an obstacle.'),
      creature(Tile.Blob, 'Blob', 'Wanders at random, slowly.'),
      creature(Tile.Teeth, 'Teeth', 'Chases Chip, at half his speed.'),
    ],
  },
  {
    title: isKiosk ? 'About' : 'More levels, and about',
    passages: [
      {
        text:
          (isKiosk ? '' : MORE_LEVELS) +
          "Chip's Challenge was made by Chuck Sommerville, and Tile World by Brian Raiter and others. This version " +
          'is part of Overscan, and has its own code, pictures, sounds and levels.',
      },
    ],
  },
];

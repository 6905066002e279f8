/** The `rc` resource names without `Sound`, most important first. Bit n of a set of sounds is the nth name. */
export const SOUND_NAMES = [
  'ChipDeath',
  'LevelComplete',
  'ChipDeathByTime',
  'Tick',
  'BlockedMove',
  'PickupChip',
  'PickupTool',
  'Thief',
  'Teleport',
  'OpenDoor',
  'Socket',
  'Switch',
  'TileEmptied',
  'WallCreated',
  'TrapEntered',
  'Bomb',
  'Splash',
  'BlockMoving',
  'SkatingForward',
  'SkatingTurn',
  'Sliding',
  'SlideWalking',
  'IceWalking',
  'WaterWalking',
  'FireWalking',
] as const;

export type SoundName = (typeof SOUND_NAMES)[number];

/** A set of sounds, with a bit for each of `SOUND_NAMES`. */
export const enum SoundBits {
  None = 0,
  ChipDeath = 1 << 0,
  LevelComplete = 1 << 1,
  ChipDeathByTime = 1 << 2,
  Tick = 1 << 3,
  BlockedMove = 1 << 4,
  PickupChip = 1 << 5,
  PickupTool = 1 << 6,
  Thief = 1 << 7,
  Teleport = 1 << 8,
  OpenDoor = 1 << 9,
  Socket = 1 << 10,
  Switch = 1 << 11,
  TileEmptied = 1 << 12,
  WallCreated = 1 << 13,
  TrapEntered = 1 << 14,
  Bomb = 1 << 15,
  Splash = 1 << 16,
  BlockMoving = 1 << 17,
  SkatingForward = 1 << 18,
  SkatingTurn = 1 << 19,
  Sliding = 1 << 20,
  SlideWalking = 1 << 21,
  IceWalking = 1 << 22,
  WaterWalking = 1 << 23,
  FireWalking = 1 << 24,
  /** What the ground under Chip sounds like, under Lynx. */
  Floor = SkatingForward | SkatingTurn | Sliding | SlideWalking | IceWalking | WaterWalking | FireWalking,
  /** The sounds that last until they are stopped. The others last one tick. */
  Lasting = Floor | BlockMoving,
}

export function soundNames(sounds: SoundBits): SoundName[] {
  return sounds === SoundBits.None ? [] : SOUND_NAMES.filter((_, bit) => sounds & (1 << bit));
}

/** All that a game may use of the machine. Games import this file, and nothing else outside their own folder. */

// The contract
export type { Game, Program, SavedFormat, Status, Switch } from './game.ts';
export type { EndDetails, System } from './system.ts';
export { buttonPress, FROM_PAGE, type Pointing, type Press, type ProgramInput, type StandardCommand } from './input.ts';
export { Keymap } from './keymap.ts';
export { legends, type Binding } from './keys.ts';
export { LICENCE, VERSION } from './about.ts';
export type { Call } from './call.ts';
export type { Manifest, Reporter } from './manifest.ts';
export type { Pad, PadButton } from './pad.ts';

// State and time
export { randomBelow, seededRandom, type Random } from './random.ts';
export { COUNT, listOf, parseStored, whole } from './schema.ts';
export {
  ENTRY,
  heldKeysOf,
  LAST_NAME,
  LINE,
  moveLogOf,
  NAME_ENTRY,
  OPEN_MENUS,
  RANDOM,
  RECORDED_GAME,
} from './state-schemas.ts';
export { loggedTicks, movesMade, Timeline, type MoveLog, type Rules } from './timeline.ts';

// Replays
export { Playback, readReplayOf, replayRules } from './replay/playback.ts';
export type { ReplayResult, ReplayRules } from './replay/playback.ts';
export { refusal } from './replay/read-replay.ts';
export { playOn, startRecording, type RecordedGame, type TimedRules } from './replay/recorded-game.ts';
export type { Demo, Replays, ReplayView } from './replay/replays.ts';
export { writeReplay } from './replay/write-replay.ts';

// Challenges
export { rulesOf, verifyWith, type ChallengeBook } from './challenges/book.ts';
export { CARD_COLUMNS, type Card, type CardCell } from './challenges/card.ts';
export { Challenges } from './challenges/challenges.ts';
export { ChallengeLoader, type ChallengeHost } from './challenges/loader.ts';
export { progressIn } from './challenges/progress.ts';
export {
  CHALLENGE_END,
  CHALLENGE_MARK,
  CHALLENGE_PAGE,
  CHALLENGE_STATE,
  checkChallenge,
} from './challenges/schemas.ts';

// Drawing
export type { Adapter, DisplayMode, GraphicsMode } from '../../display-modes/index.ts';
export { DISPLAY_MODES, nearestColour, penCount } from '../../display-modes/index.ts';
export { ARTIFACT_COLOURS } from '../../palettes/artifacts.ts';
export { channels, listedPalette, mix, rgb, type Rgb } from '../../palettes/palette.ts';
export { RGBI, RGBI_COLOURS, TEXT } from '../../palettes/rgbi.ts';
export { CHARACTER_ROMS, type CharacterRom } from '../hardware/character-rom.ts';
export { LazyArt } from './lazy-art.ts';
export { Bitmap, contains, inset, type Rect } from './surface/bitmap.ts';
export { CopperWriter } from './surface/copper-writer.ts';
export { COPPER } from './surface/copper.ts';
export type { Effects } from './surface/effects.ts';
export type { Surface } from './surface/index.ts';
export { blend, DARK, dither, LIT, MDA, pattern, type Ink, type Pattern, type Pens } from './surface/ink.ts';
export type { PixelSurface } from './surface/pixel-surface.ts';
export { cellCount, fitted, printCentred, wholeScreen, wrapped, type CellSurface } from './surface/surface.ts';
export type { TextSurface } from './surface/text-surface.ts';

// The UI kit
export { AutoRepeat, noKeysHeld } from './ui/auto-repeat.ts';
export { drawConsole } from './ui/console.ts';
export {
  CELL_FONT,
  condensed,
  eachDot,
  pictureFont,
  redrawnRom,
  romFont,
  textWidth,
  type Font,
  type Glyph,
} from './ui/font.ts';
export { clickInList, firstRowShown, moveInList, PAGE_ROWS, type ListState } from './ui/list.ts';
export { litItem, moveInMenus, pointInMenus } from './ui/menus.ts';
export type { Menu, MenuItem, MenuTarget, OpenMenus } from './ui/menus.ts';
export { describePlace, enterName, highScore, keepAbandoned, nameEntryFor } from './ui/name-entry.ts';
export { editLine, newLine, type Line } from './ui/prompt.ts';
export { onAnyKey, SceneStack, type Scene } from './ui/scenes.ts';
export { stepRound, stepWithin } from './ui/steps.ts';

// Shells
export { CommandConsole, type Dialect, type Room } from './shell/console.ts';
export {
  CONSOLE,
  CONSOLE_KEYS,
  newConsole,
  PROGRAM_CALL,
  restoredConsole,
  type ConsoleState,
} from './shell/console-state.ts';
export { editField, newField, type Field } from './shell/field.ts';
export { entriesIn, walk, type FileEntry } from './shell/folders.ts';
export { linesOfFile } from './shell/printable.ts';

// Sound
export { FULL_VOLUME, LONGEST_BUFFER, PAULA_NTSC_CLOCK_HZ, SHORTEST_PERIOD } from '../hardware/paula-limits.ts';
export { PATCHES } from './music/patches.ts';
export type { Piece, Section } from './music/piece.ts';
export { chunksOf, required } from './sound/chunks.ts';
export { otherFormatOf } from './sound/other-formats.ts';
export { notes, SILENCE, type Recording, type Sample, type Sound, type Tune } from './sound/sound.ts';
export { played, secondsOf, sine, synthesise, type Instrument } from './sound/synthesis.ts';
export { isWav, readWav } from './sound/wav.ts';

// Files
export { concatenate, latin1, sameBytes, viewOf, withinFile } from './bytes.ts';
export { pathKey, type Disk, type GameDisk, type StoredFile } from './disk.ts';
export { excerpt, messageOf } from './errors.ts';
export type { Batch, ImportAction, Importer, ImportQuestion, IncomingFile, MergeRecord } from './file-kind.ts';
export { keepAside } from './keep-aside.ts';
export { decodeWindows1252, readLegacyLines } from './legacy-text.ts';
export { checkSize, LIMITS } from './limits.ts';
export { copiesBeforeMerges, readMergePath, writeMergePath } from './merge-paths.ts';
export { recordMerge } from './merges.ts';
export { REPLAY_FILE_KIND, scoreFileKind } from './scores/file-kind.ts';
export { cutScores, NAME_LIMIT, readScores, TOP_TEN, withEntry, writeScores } from './scores/score-file.ts';
export type { Entry, Scores } from './scores/score-file.ts';
export { TopTen } from './scores/top-ten.ts';
export { splitSetting } from './settings-line.ts';
export { writeLines } from './text-file.ts';

// The Amiga's own formats
export { readDiskFont, readFontContents } from './amiga/disk-font.ts';
export { hiddenFrom, LONGEST_TOOLTYPE, newIcon, readPictures, readTooltypes, replaceTooltypes } from './amiga/icon.ts';
export type { GameIcon, IconPicture, Tooltype } from './amiga/icon.ts';
export { diskPath } from './amiga/path.ts';
export { findTooltype, nameOf, readColour, splitEntries } from './tooltypes.ts';

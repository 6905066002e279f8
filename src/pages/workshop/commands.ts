/** Every command, with its key. The buttons and the list of keys are made from these. */
import { baseName } from '../../games/tworld/files/level-set.ts';
import { letterFor, WAIT } from '../../games/tworld/routes/move-string.ts';
import { Direction, inwardDirections, nextCell } from '../../games/tworld/rules/geometry.ts';
import { redo, undo, type EditedSet } from '../../games/tworld/workshop/edited-set.ts';
import { flipToggleWalls } from '../../games/tworld/workshop/painting.ts';
import { ALL_CELLS } from '../../games/tworld/workshop/shapes.ts';
import { TURNS, turnTile } from '../../games/tworld/workshop/turning.ts';
import * as edits from './edits.ts';
import { beginStroke, chooseBrush, dropStroke, endStroke, extendStroke, isStroking, TOOLS } from './map/tools.ts';
import { play, playing } from './play.tsx';
import { addLevel, draft, editLevel, goToLevel, history, level, set, source, study } from './state/draft.ts';
import * as routes from './state/routes.ts';
import * as view from './state/view.ts';
import { EDITS_REAL_FILE, gameDisk, realFilePath } from './storage/game-disk.ts';
import { pathFor, saveSet } from './storage/saving.ts';

interface Command {
  readonly label: string;
  readonly keys: string;
  readonly run: () => unknown;
}

const command = (label: string, keys: string, run: () => unknown): Command => ({ label, keys, run });
const isStudying = (): boolean => view.tab.value === 'Routes';

async function save(): Promise<void> {
  const only = EDITS_REAL_FILE && (await realFilePath());
  if (only && only !== pathFor(draft.value))
    throw new Error(`The command saves only ${baseName(only)}, so give the set that name, or download it.`);
  const saved = await saveSet(await gameDisk(), draft.value);
  source.value = saved.source;
  view.sayUntilEdited([...saved.notes, ...(only ? [] : ['Tile World has it in its list of sets.'])].join(' '));
}

/** The save that is under way, and the set that it is of. */
let saving: { of: EditedSet; done: Promise<void> } | undefined;

/** Two saves at once would each move the player's solutions along, so a second waits, and saves only what is new. */
async function saveInTurn(): Promise<void> {
  const { of, done } = (saving ??= { of: set.value, done: save().finally(() => (saving = undefined)) });
  const wanted = set.value;
  await done;
  if (wanted !== of) await saveInTurn();
}

export const GENERAL = {
  open: command('Open', 'Ctrl-O', () => (view.dialog.value = 'open')),
  save: command('Save', 'Ctrl-S', saveInTurn),
  undo: command('Undo', 'Ctrl-Z', () =>
    isStudying() ? routes.undoRoutes(false) : (history.value = undo(history.value)),
  ),
  redo: command('Redo', 'Ctrl-Y', () =>
    isStudying() ? routes.undoRoutes(true) : (history.value = redo(history.value)),
  ),
  play: command('Play', 'T', () => play()),
  playHere: command('Play from the pointer', 'Shift-T', () => play(view.pointer.value)),
  rules: command('MS or Lynx', 'Y', () => (view.ruleset.value = view.ruleset.value === 'ms' ? 'lynx' : 'ms')),
  routes: command('Routes, and back', 'G', () => (view.tab.value = isStudying() ? 'Level' : 'Routes')),
  before: command('Level before', 'PageUp', () => goToLevel(set.value.place - 1)),
  next: command('Next level', 'PageDown', () => goToLevel(set.value.place + 1)),
  zoomIn: command('Zoom in', '+', () => view.zoomBy(1)),
  zoomOut: command('Zoom out', '-', () => view.zoomBy(-1)),
  fit: command('Fit', '0', () => (view.zoom.value = undefined)),
  keys: command('Keys', '?', () => (view.dialog.value = 'keys')),
};

export const TURNING = {
  right: command('Turn right', 'R', () => edits.turnSelection(TURNS.right)),
  left: command('Turn left', 'Shift-R', () => edits.turnSelection(TURNS.left)),
  half: command('Turn round', 'J', () => edits.turnSelection(TURNS.half)),
  mirror: command('Mirror', 'M', () => edits.turnSelection(TURNS.mirror)),
  flip: command('Flip', 'Shift-M', () => edits.turnSelection(TURNS.flip)),
  diagonal: command('Mirror \\', 'K', () => edits.turnSelection(TURNS.diagonal)),
  otherDiagonal: command('Mirror /', 'Shift-K', () => edits.turnSelection(TURNS.otherDiagonal)),
};

export const EDITING = {
  cut: command('Cut', 'Ctrl-X', edits.cutSelection),
  copy: command('Copy', 'Ctrl-C', edits.copySelection),
  paste: command('Paste', 'Ctrl-V', edits.paste),
  erase: command('Erase', 'Delete', edits.eraseSelection),
  all: command('Select all', 'Ctrl-A', () => (view.selection.value = ALL_CELLS)),
  none: command('Select none', 'Escape', () => (isStroking() ? dropStroke() : (view.selection.value = []))),
  toggle: command('Flip toggle walls', 'Shift-G', () => editLevel(flipToggleWalls(level.value))),
};

export const BRUSHES = {
  turn: command('Turn the tile', 'E', () => chooseBrush(turnTile(view.brushes.value[0], TURNS.right), 0)),
  swap: command('Swap the two tiles', 'X', () => (view.brushes.value = [view.brushes.value[1], view.brushes.value[0]])),
  both: command('Both layers', '1', () => (view.layer.value = 'both')),
  upper: command('Upper layer', '2', () => (view.layer.value = 'upper')),
  lower: command('Lower layer', '3', () => (view.layer.value = 'lower')),
};

export const LEVELS = {
  add: command('New level', 'N', edits.addBlankLevel),
  duplicate: command('Duplicate', 'Shift-N', () => addLevel(level.value, study.value)),
  earlier: command('Move up', 'Shift-PageUp', () => edits.moveLevel(set.value.place - 1)),
  later: command('Move down', 'Shift-PageDown', () => edits.moveLevel(set.value.place + 1)),
  copy: command('Copy level', 'Shift-C', edits.copyLevel),
  paste: command('Paste level', 'Shift-V', () => {
    const copied = edits.copiedLevel.value;
    return copied ? addLevel(copied.level, copied.study) : view.say('No level has been copied yet.');
  }),
  remove: command('Delete level', 'Shift-Delete', edits.deleteLevel),
};

const step = (label: string, keys: string, direction: Direction): Command =>
  command(label, keys, () => routes.insert(letterFor(direction)));

export const MOVES = {
  northWest: step('↖', 'Q', Direction.North | Direction.West),
  north: step('↑', 'ArrowUp', Direction.North),
  northEast: step('↗', 'E', Direction.North | Direction.East),
  west: step('←', 'ArrowLeft', Direction.West),
  wait: command('Wait', 'Space', () => routes.insert(WAIT)),
  east: step('→', 'ArrowRight', Direction.East),
  southWest: step('↙', 'Z', Direction.South | Direction.West),
  south: step('↓', 'ArrowDown', Direction.South),
  southEast: step('↘', 'C', Direction.South | Direction.East),
};

export const SEEKING = {
  start: command('Start', 'Home', () => routes.goTo(0)),
  back: command('Move back', ',', () => routes.stepMove(-1)),
  on: command('Move on', '.', () => routes.stepMove(1)),
  end: command('End', 'End', () => routes.goTo(Infinity)),
  shortWait: command('Short wait', 'W', () => routes.insert(WAIT, false)),
  removeBefore: command('Take back', 'Backspace', () => routes.removeMove('before')),
  removeAfter: command('Remove next', 'Delete', () => routes.removeMove('after')),
};

const CHOOSING_TOOLS = Object.entries(TOOLS).map(([name, { label, key }]) =>
  command(label, key, () => (view.tool.value = name as view.ToolName)),
);

export const KEY_GROUPS: Readonly<Record<string, readonly Command[]>> = {
  Everywhere: Object.values(GENERAL),
  Tools: [...CHOOSING_TOOLS, ...Object.values(BRUSHES)],
  'The selection, or the whole map': [...Object.values(EDITING), ...Object.values(TURNING)],
  Levels: Object.values(LEVELS),
  'In a route': [...Object.values(MOVES), ...Object.values(SEEKING)],
};

const ARROWS: Readonly<Partial<Record<string, [Direction, number, number]>>> = {
  ArrowUp: [Direction.North, 0, -1],
  ArrowLeft: [Direction.West, -1, 0],
  ArrowDown: [Direction.South, 0, 1],
  ArrowRight: [Direction.East, 1, 0],
};
const SAME_KEYS: Readonly<Partial<Record<string, string>>> = { 'Ctrl-Shift-Z': 'Ctrl-Y', '=': '+' };

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const plain = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
  const name = `${ctrlKey || metaKey ? 'Ctrl-' : ''}${shiftKey && /^[A-Z]/.test(plain) ? 'Shift-' : ''}${plain}`;
  return SAME_KEYS[name] ?? name;
}

/** The keyboard as a mouse. Returns whether the key was one of those. */
function steer({ key, shiftKey, ctrlKey, altKey }: KeyboardEvent): boolean {
  const [{ pointer }, [direction, dx, dy] = []] = [view, ARROWS[key]];
  if (direction && ctrlKey) edits.nudgeSelection(dx!, dy!);
  else if (direction) {
    if (inwardDirections(pointer.value) & direction) extendStroke((pointer.value = nextCell(pointer.value, direction)));
    document.querySelector('.pointer')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  } else if (![' ', 'Enter', 'Backspace'].includes(key)) return false;
  else if (isStroking()) endStroke();
  else {
    beginStroke(pointer.value, {
      button: key === 'Backspace' ? 1 : 0,
      shiftKey,
      ctrlKey,
      altKey,
      side: Direction.North,
    });
    if (key !== ' ') endStroke();
  }
  return true;
}

function obey(event: KeyboardEvent): boolean {
  const [target, name] = [event.target as HTMLElement, nameOf(event)];
  const isTyping = target.matches('input:not([type=checkbox], [type=radio]), textarea, select');
  if (isTyping && name === 'Escape') document.querySelector<HTMLElement>('#map')!.focus();
  if (isTyping && name !== 'Ctrl-S') return false;
  if (isTyping) {
    // A number that is being typed is taken only as its field loses the focus.
    target.blur();
    target.focus();
  }
  if (target.id === 'map' && !isStudying() && steer(event)) return true;
  // These belong to whichever control has the focus, as copying does to any text that is selected.
  const isControls =
    /^(Space|Arrow)/.test(name) && target.matches(name === 'Space' ? 'button, input, summary' : 'input');
  if (event.altKey || isControls || (name === 'Ctrl-C' && getSelection()?.toString())) return false;
  const groups = Object.entries(KEY_GROUPS).filter(
    ([group]) => group === 'Everywhere' || (group === 'In a route') === isStudying(),
  );
  const found = groups.flatMap(([, commands]) => commands).find(({ keys }) => keys === name);
  if (found && (!isStroking() || name === 'Escape')) void view.attempt(found.run);
  return found !== undefined;
}

export function listenForKeys(): void {
  for (const type of ['keydown', 'keyup', 'pointermove'] as const)
    addEventListener(
      type,
      ({ shiftKey, target }) => (view.isShiftHeld.value = shiftKey && (target as Element).id === 'map'),
    );
  addEventListener('blur', () => (view.isShiftHeld.value = false));
  addEventListener('keydown', (event) => {
    if (!view.dialog.value && !playing.value && obey(event)) event.preventDefault();
  });
}

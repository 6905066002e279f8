import { displayMode } from '../../../display-modes/index.ts';
import { element } from '../../browser/dom.ts';
import { FEATURE_HOST } from '../../browser/feature.ts';
import type { OverscanGame } from '../../browser/index.ts';
import {
  newIcon,
  readTooltypes,
  replaceTooltypes,
  withTooltype,
  type GameIcon,
  type Tooltype,
} from '../../system/amiga/icon.ts';
import { messageOf } from '../../system/errors.ts';
import { findTooltype, splitEntries } from '../../system/tooltypes.ts';
import { byId } from './page.ts';
import { programLink } from './program-link.ts';

type Field = HTMLInputElement | HTMLSelectElement;

const MOST_CHOICES = 6;

/**
 * Edits the tooltypes in a game's icon, until `signal` aborts. Each change is saved at once, and the running game
 * follows the file.
 */
export async function editTooltypes(
  game: OverscanGame,
  id: string,
  icon: GameIcon,
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return;
  const { path, tooltypes } = icon;
  const status = byId('tooltype-status');
  const fields = new Map(Object.entries(tooltypes).map(([name, tooltype]) => [name, fieldFor(name, tooltype)]));
  const unsaved = new Map<string, string | undefined>();
  const lists = new Map<string, HTMLDataListElement>();
  let saving = Promise.resolve();
  let saved: readonly string[] = [];
  let hasProblem = false;

  function report(error: unknown): void {
    hasProblem = true;
    status.textContent = `${path} is left as it is: ${messageOf(error)}.`;
  }

  function fill(entries: readonly string[]): void {
    for (const [name, field] of fields) {
      if (field !== document.activeElement)
        field.value = shownValue(name, tooltypes[name], findTooltype(entries, name));
    }
  }

  async function show(): Promise<void> {
    const [bytes, paths] = await Promise.all([game.disk.read(path), game.disk.list()]);
    for (const [name, list] of lists)
      list.replaceChildren(...icon.valuesOn(name, paths).map((value) => element('option', { value })));
    // The defaults are what the game uses if the icon then proves unreadable.
    fill((saved = []));
    if (bytes) fill((saved = readTooltypes(bytes)));
    hasProblem = false;
    showOverruled();
  }

  function showOverruled(): void {
    if (hasProblem) return;
    const words = game.state().game === id ? describeOverruled(game, icon, saved) : '';
    if (status.textContent !== words) status.textContent = words;
  }

  /** Dragging a colour changes it faster than it can be saved, so each save takes all the changes that are waiting. */
  async function save(): Promise<void> {
    const changes = [...unsaved];
    unsaved.clear();
    if (changes.length === 0) return;
    const bytes = (await game.disk.read(path)) ?? newIcon(icon.picture);
    const entries = changes.reduce((all, [name, value]) => withTooltype(all, name, value), readTooltypes(bytes));
    await game.disk.write(path, replaceTooltypes(bytes, entries));
  }

  function change(name: string, value: string | undefined): void {
    unsaved.set(name, value);
    saving = saving.then(save).catch(report);
  }

  byId('icon-path').textContent = `saved in ${path}`;
  for (const list of ['colours', 'tooltypes']) byId(list).replaceChildren();
  for (const [name, field] of fields) {
    field.addEventListener(isColour(name) ? 'input' : 'change', () => {
      change(name, (isColour(name) ? field.value.slice(1).toUpperCase() : field.value.trim()) || undefined);
    });
    const caption = element('span', {}, element('code', {}, name), element('small', {}, icon.help[name]));
    byId(isColour(name) ? 'colours' : 'tooltypes').append(element('label', {}, caption, field));
    if (field.type !== 'text') continue;
    lists.set(name, element('datalist', { id: `values-of-${name}` }));
    field.setAttribute('list', `values-of-${name}`);
    field.after(lists.get(name)!);
  }
  const resetColours = (): void => [...fields.keys()].filter(isColour).forEach((name) => change(name, undefined));
  byId('default-colours').addEventListener('click', resetColours, { signal });
  game.addEventListener('overscan-disk', () => void show().catch(report), { signal });
  // The game's menus send no event, so the editor looks again after whatever may have worked them.
  for (const type of ['overscan-picture', 'keyup', 'pointerup', 'click'])
    game.addEventListener(type, showOverruled, { signal });
  await show().catch(report);
}

/** The entries that the game is `showing`, and what the attribute and the icon add: all that someone else would need. */
export async function allTooltypes(
  game: OverscanGame,
  icon: GameIcon,
  showing: string,
  withDefaults: boolean,
): Promise<string> {
  const [shown, given, inArgs] = [splitEntries(showing), splitEntries(game.tooltypes), icon.entriesOfArgs(game.args)];
  // The game itself reports an icon that cannot be read, and does without it.
  const saved = await game.disk
    .read(icon.path)
    .then((bytes) => (bytes ? readTooltypes(bytes) : []))
    .catch(() => []);
  const entries = Object.entries(icon.tooltypes).flatMap(([name, { fallback }]) => {
    const passedOn = findTooltype(inArgs, name);
    const value = findTooltype([...shown, ...given, ...(passedOn === undefined ? saved : [])], name);
    const unsaid = passedOn ?? (isColour(name) ? '' : fallback);
    if (value === undefined || (!withDefaults && value === unsaid)) return [];
    const quote = /^\S+$/.test(value) ? '' : value.includes('"') ? "'" : '"';
    return `${name}=${quote}${value}${quote}`;
  });
  return entries.join(' ');
}

/** What makes the running game differ from what its icon has `saved`. */
function describeOverruled(game: OverscanGame, icon: GameIcon, saved: readonly string[]): string {
  // A shell may have given the game its command line.
  const args = game[FEATURE_HOST].runner.machine?.system?.args ?? '';
  const typed = [...splitEntries(game.tooltypes), ...icon.entriesOfArgs(args)];
  const [names, inForce] = [Object.keys(icon.tooltypes), splitEntries(programLink(game).tooltypes ?? '')];
  const valueIn = (entries: readonly string[], name: string): string =>
    shownValue(name, icon.tooltypes[name], findTooltype(entries, name));
  const isByMenus = (name: string): boolean =>
    icon.tooltypes[name].choices !== undefined &&
    findTooltype(inForce, name) !== undefined &&
    valueIn(inForce, name) !== valueIn([...typed, ...saved], name);
  const mode = displayMode(game.mode!);
  const causes = [
    ['The command line or the address overrules', names.filter((name) => findTooltype(typed, name) !== undefined)],
    ["The game's menus overrule", names.filter(isByMenus)],
    [`${game.monochrome ? 'Monochrome' : mode.name} ignores`, icon.ignoredIn(mode, game.monochrome)],
  ] as const;
  return causes
    .flatMap(([cause, overruled]) => (overruled.length > 0 ? `${cause} ${overruled.join(', ')}.` : []))
    .join(' ');
}

function isColour(name: string): boolean {
  return name.startsWith('COLOR');
}

function fieldFor(name: string, { choices, fallback, range }: Tooltype): Field {
  if (isColour(name)) return element('input', { name, type: 'color' });
  if (!choices)
    return element('input', { name, placeholder: fallback || range, spellcheck: 'false', autocapitalize: 'off' });
  if (choices.length > MOST_CHOICES)
    return element('input', { name, type: 'range', min: choices[0], max: choices[choices.length - 1] });
  return element('select', { name }, ...choices.map((choice) => element('option', {}, choice)));
}

/** What a field shows for an entry's text: the value that the game takes from it. */
function shownValue(name: string, tooltype: Tooltype, text: string | undefined): string {
  const value = tooltype.read(text ?? tooltype.fallback) ?? tooltype.read(tooltype.fallback);
  if (isColour(name)) return `#${Number(value).toString(16).padStart(6, '0')}`;
  if (typeof value === 'boolean') return value ? 'ON' : 'OFF';
  return tooltype.choices && (typeof value === 'string' || typeof value === 'number') ? String(value) : (text ?? '');
}

/** The Info window's work: one icon's tool types, which are saved only when the player says so. */
import { editField, hiddenFrom, messageOf, nameOf, newField, newIcon, readTooltypes } from '../../system/index.ts';
import { LONGEST_TOOLTYPE, replaceTooltypes, stepRound, stepWithin } from '../../system/index.ts';
import type { GameIcon, Press, System } from '../../system/index.ts';
import type { Icon } from './icons.ts';
import { INFO_GADGETS, type InfoGadget, type InfoState, type State } from './state.ts';

const visible = (entries: readonly string[]): string[] => entries.slice(0, hiddenFrom(entries));

export class Info {
  /** The descriptions of the games' icons, by the icons' names. Only a game that has one reads its tool types. */
  readonly described = new Map<string, GameIcon>();

  constructor(
    private readonly system: System,
    private readonly stateOf: () => State,
    private readonly close: () => void,
    private readonly saved: () => Promise<void>,
  ) {}

  /** What Info first shows of an icon. */
  stateFor({ name, file, program }: Icon): InfoState {
    const entries = file?.bytes ? visible(readTooltypes(file.bytes)) : [];
    const isEditable = program?.loadIcon && !file?.problem && !this.system.kiosk;
    const problem = file?.problem && `${file.path}: ${file.problem}`;
    return {
      icon: name,
      saved: isEditable ? [...entries] : undefined,
      entries,
      shown: 0,
      focus: isEditable ? 'field' : 'quit',
      problem,
    };
  }

  async describe({ name, program }: Icon): Promise<void> {
    if (program?.loadIcon) this.described.set(name, await program.loadIcon());
  }

  /** Shows what someone else has saved, unless the player has changes here. */
  follow(icon: Icon): void {
    const state = this.stateOf();
    const { saved, entries, field, shown, focus } = state.info!;
    if (field || (saved && JSON.stringify(saved) !== JSON.stringify(entries))) return;
    const fresh = this.stateFor(icon);
    state.info = { ...fresh, focus: fresh.saved ? focus : 'quit', shown: stepWithin(shown, 0, fresh.entries.length) };
  }

  press(press: Press, icon: Icon): boolean {
    const info = this.stateOf().info!;
    const { text, command, standard } = press;
    const key = /^\P{C}$/u.test(text) && (info.field || text.trim()) ? text : (standard ?? command);
    if (info.field && key === 'cancel') this.#leaveField(info, info.entries[info.shown]);
    else if (info.field && (key === 'accept' || key === 'next-window')) {
      this.#leaveField(info, info.field.text);
      info.focus = 'save';
    } else if (key === 'up' || key === 'down') this.act(key === 'up' ? 'previous' : 'next', icon);
    else if (info.field && key !== undefined) editField(info.field, key, LONGEST_TOOLTYPE);
    else if (key === 'cancel' || key === 'close') this.close();
    else if (key === 'accept' || key === 'open') this.act(info.focus, icon);
    else if (key === 'left' || key === 'right' || key === 'next-window') {
      const at = stepRound(INFO_GADGETS.indexOf(info.focus), key === 'left' ? -1 : 1, INFO_GADGETS.length);
      info.focus = info.saved ? INFO_GADGETS[at] : 'quit';
    } else if (info.saved && (key === text || key === 'erase')) {
      // Typing goes to the end of the entry that is shown.
      this.act('field', icon);
      editField(info.field!, key, LONGEST_TOOLTYPE);
    } else return false;
    return true;
  }

  act(gadget: InfoGadget, icon: Icon): void {
    const info = this.stateOf().info!;
    if (gadget === 'quit') return this.close();
    if (info.field && gadget === 'field') return;
    if (info.field) this.#leaveField(info, gadget === 'delete' ? '' : info.field.text);
    else if (gadget === 'delete' && info.saved) this.#leaveField(info, '');
    if (gadget === 'previous' || gadget === 'next')
      info.shown = stepWithin(info.shown, gadget === 'next' ? 1 : -1, info.entries.length);
    else if (!info.saved) return;
    else if (gadget === 'save') this.system.inBackground(this.#save(info, icon));
    else if (gadget !== 'delete') {
      if (gadget === 'add' || info.entries.length === 0)
        info.entries.splice((info.shown = Math.min(info.shown + 1, info.entries.length)), 0, '');
      [info.field, info.focus] = [newField(info.entries[info.shown]), 'field'];
    }
  }

  /** An entry that is left empty goes. A new one takes the place of any other of its name, which would overrule it. */
  #leaveField(info: InfoState, text: string): void {
    const [{ entries, shown }, isChanged] = [info, text !== info.entries[info.shown]];
    const isRival = (entry: string): boolean =>
      isChanged && /^\w+$/.test(nameOf(text)) && nameOf(entry) === nameOf(text);
    const before = entries.slice(0, shown).filter((entry) => !isRival(entry));
    info.entries = [
      ...before,
      ...(text.trim() ? [text] : []),
      ...entries.slice(shown + 1).filter((entry) => !isRival(entry)),
    ];
    [info.shown, info.field, info.problem] = [stepWithin(before.length, 0, info.entries.length), undefined, undefined];
  }

  async #save(info: InfoState, icon: Icon): Promise<void> {
    try {
      const { path, picture } = await icon.program!.loadIcon!();
      await this.system.disk.update(path, (bytes = newIcon(picture)) => {
        const now = readTooltypes(bytes);
        return replaceTooltypes(bytes, [
          ...merged(info.saved!, info.entries, visible(now)),
          ...now.slice(hiddenFrom(now)),
        ]);
      });
      if (this.stateOf().info === info) this.close();
      await this.saved();
    } catch (error) {
      info.problem = messageOf(error);
    }
  }
}

/** The player's entries, with what someone else has done to the icon since it was `read`, unless both changed one name. */
function merged(read: readonly string[], own: readonly string[], now: readonly string[]): string[] {
  const changed = [...own.filter((entry) => !read.includes(entry)), ...read.filter((entry) => !own.includes(entry))];
  const theirs = now.filter(
    (entry) => !read.includes(entry) && !changed.some((each) => nameOf(each) === nameOf(entry)),
  );
  return [...own.filter((entry) => now.includes(entry) || !read.includes(entry)), ...theirs];
}

/** The sheet's page of replays: the last game's, and those of the high scores and the player's records. */
import { messageOf } from '../../system/errors.ts';
import { icon } from '../buttons.ts';
import { element } from '../dom.ts';
import { ICONS } from '../replays/icons.ts';
import type { Runner } from '../runner/runner.ts';
import { plainButton, section } from './command-sheet-rows.ts';

/** A file that has been merged many times could hold thousands. */
const MOST_ROWS = 100;

/** Fills `list`, and gives its first row the focus. It says in `note` what is wrong, and never rejects. */
export async function showReplayRows(
  list: HTMLElement,
  note: HTMLElement,
  { lastReplay, machine, game, disk }: Runner,
  watch: (replay: string) => void,
): Promise<void> {
  const row = (label: string, figure: string, replay: string): HTMLElement => {
    const made = plainButton(icon(ICONS.play), () => watch(replay));
    made.append(element('span', {}, label), ' ', element('span', { class: 'caps' }, figure));
    return made;
  };
  const scoreFile = machine?.status.scoreFile;
  if (lastReplay) list.append(section('', [row('The last game', '', lastReplay)]));
  try {
    const { keptRecords, keptReplays } = await import('../replays/kept-replays.ts');
    const lists = {
      'High scores': scoreFile ? await keptReplays(disk, scoreFile) : [],
      'Challenges and bests': await keptRecords(disk, game?.id),
    };
    for (const [heading, kept] of Object.entries(lists)) {
      const rows = kept.slice(0, MOST_ROWS).map(({ label, figure, replay }) => row(label, figure, replay));
      if (rows.length > 0) list.append(section(heading, rows));
    }
    if (!list.firstChild && list.isConnected)
      note.textContent = 'There are no replays yet. Each game that you finish has one.';
  } catch (error) {
    note.textContent = `Could not list the replays: ${messageOf(error)}`;
  }
  list.querySelector('button')?.focus();
}

/** Plays the open level in the real game, and keeps a win as its solution. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { RULESET_NAMES, type Ruleset } from '../../games/tworld/rules/level.ts';
import { startLevel } from '../../games/tworld/rules/start-level.ts';
import { exactTime } from '../../games/tworld/score.ts';
import type { EditedLevel } from '../../games/tworld/workshop/edited-set.ts';
import { startingAt } from '../../games/tworld/workshop/previews.ts';
import { openSolutions } from '../../games/tworld/workshop/set-solutions.ts';
import type { OverscanGame } from '../../browser/element.ts';
import { Dialog } from './controls.tsx';
import { keepSolution, level } from './state/draft.ts';
import { attempt, message, ruleset, say } from './state/view.ts';
import { levelAttributes } from './storage/level-link.ts';

interface Test {
  readonly level: EditedLevel;
  readonly ruleset: Ruleset;
  readonly isFromStart: boolean;
  readonly attributes: Record<string, string>;
}

export const playing = signal<Test>();
/** The display mode of the last test, in which the next one starts. */
let mode: string | undefined;

/** Throws the cause if the level cannot be played. */
export function play(from?: number): void {
  const played = from === undefined ? level.value : startingAt(level.value, from);
  startLevel(played, { ruleset: ruleset.value });
  const attributes = levelAttributes(played, ruleset.value);
  message.value = undefined;
  playing.value = { level: level.value, ruleset: ruleset.value, isFromStart: from === undefined, attributes };
}

async function keepWin(
  game: OverscanGame,
  { level: won, ruleset: rules, isFromStart, attributes }: Test,
): Promise<void> {
  if (!isFromStart) return say('A win from the pointer is no solution, so it was not kept.');
  await game.advance(0);
  const set = { name: attributes.args, levels: [{ ...won, number: 1 }] };
  const paths = (await game.disk.list()).filter((path) => path.endsWith('.tws'));
  const files = await Promise.all(
    paths.map(async (path) => openSolutions((await game.disk.read(path))!, set, path).file),
  );
  const best = files
    .flatMap((file) => file.solution(set.levels[0]) ?? [])
    .toSorted((one, other) => one.ticks - other.ticks)
    .at(0);
  if (!best) return say('A win without a move cannot be kept as a solution.');
  const name = `${RULESET_NAMES[rules]} solution`;
  say(
    keepSolution(best, rules, won)
      ? `Kept as the ${name}, with the clock at ${exactTime(won, best.ticks)}.`
      : `The ${name} is already as fast.`,
  );
}

export function PlayDialog({ test }: { test: Test }): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const game = useRef<OverscanGame | undefined>(undefined);
  const keeping = useRef<Promise<void> | undefined>(undefined);

  /** Pausing ends a win that Lynx is still playing out, and the game stays until that is kept. */
  async function close(): Promise<void> {
    game.current?.pause();
    await game.current?.advance(0).catch(() => {});
    await keeping.current;
    playing.value = undefined;
  }

  useLayoutEffect(() => {
    void attempt(async () => {
      const { mount } = await import('../../browser/index.ts');
      if (playing.value !== test) return;
      const mounted = (game.current = mount(place.current!, { ...test.attributes, mode, controls: true }));
      mounted.addEventListener('overscan-mode', ({ detail }) => (mode = detail.mode));
      mounted.addEventListener('overscan-end', ({ detail }) => {
        if (detail.outcome === 'won') keeping.current = attempt(() => keepWin(mounted, test));
      });
      mounted.focus();
    });
  }, []);

  function leaveOnEscape(event: KeyboardEvent): void {
    // The game's own sheets close first.
    if (event.key !== 'Escape' || game.current?.shadowRoot?.querySelector('dialog[open]')) return;
    event.preventDefault();
    event.stopPropagation();
    void close();
  }

  return (
    <Dialog
      title={`${test.level.title}, under ${RULESET_NAMES[test.ruleset]} rules`}
      kind="play"
      close={() => void close()}
    >
      <div ref={place} onKeyDownCapture={leaveOnEscape} />
      <p role="status">{message.value?.text ?? 'F2 changes the display mode, and Escape goes back to the editor.'}</p>
    </Dialog>
  );
}

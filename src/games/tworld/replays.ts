/** Shows Tile World's replays and demos. */
import { fitted, refusal, writeReplay } from '../../system/index.ts';
import type { Demo, RecordedGame, ReplayView, System } from '../../system/index.ts';
import { Feedback } from './feedback.ts';
import type { LevelSet } from './files/level-set.ts';
import { outcomeCard, scoreWords } from './level/outcome.ts';
import { builtInLevelSet } from './levels/index.ts';
import { findSets } from './library/installed-sets.ts';
import type { Library } from './library/library.ts';
import type { Moment } from './play/motion.ts';
import { recordAttempt } from './recording/record.ts';
import { findLevel, headingOf, rulesOf, type Heading, type Run } from './recording/rules.ts';
import type { Theme } from './resources/resources.ts';
import { RULESET_NAMES, type Level, type Ruleset } from './rules/level.ts';
import { RUNNING } from './running.ts';
import { Anchor, Canvas } from './screens/canvas.ts';
import { STATUS_ROW } from './screens/layout.ts';
import { drawLevel } from './screens/level.ts';
import { ASSISTED_MARK, type Words } from './screens/panel.ts';
import { coloursOf } from './screens/skin.ts';
import type { State } from './state.ts';
import { summaryOf } from './summary.ts';

/** Lessons of the built-in set, which have much to look at and no puzzle to give away. */
const DEMOS: readonly [level: number, ruleset: Ruleset, from: number][] = [
  [5, 'lynx', 24],
  [3, 'ms', 4],
  [6, 'lynx', 44],
  [10, 'ms', 12],
  [4, 'lynx', 16],
  [8, 'ms', 8],
];

export async function viewOf(recorded: RecordedGame, system: System): Promise<ReplayView<Run, never>> {
  const [heading, program] = [headingOf(recorded), RUNNING.get(system.keymap)!];
  const { ruleset, stepping, assisted } = heading;
  const { setName, level: found } = await locate(heading, program.library, system);
  // Whoever watches has not earned the password.
  const level = { ...found, password: '' };
  const rules = rulesOf(heading, level);
  const theme = (): Theme => program.resources.themes[ruleset];
  let passing: State['feedback'] = { volume: program.state.feedback.volume };
  const feedback = new Feedback(
    system,
    program.line.quiet,
    () => passing,
    () => theme().sounds,
  );
  let moment: Moment | undefined;
  const momentOf = ({ game, position }: Run): Moment =>
    moment?.position === position
      ? moment
      : (moment = {
          view: game.inspect(),
          position,
          before: moment?.position === position - 1 ? moment.view : undefined,
        });

  function wordsFor(canvas: Canvas, run: Run): Words[] {
    const [{ inks }, { view }] = [canvas, momentOf(run)];
    if (run.outcome === 'won') return scoreWords(canvas, level, view.clock);
    if (view.hint && level.hint && run.position < recorded.ticks) return [{ text: level.hint, ink: inks.accent }];
    const text = `${ruleset === 'lynx' && heading.pedantic ? 'Pedantic ' : ''}${RULESET_NAMES[ruleset]} rules`;
    return [{ text: assisted ? `${text}\n${ASSISTED_MARK} Assisted` : text, ink: inks.dim }];
  }

  return {
    rules,
    stepped(run, _, isHeard) {
      // A replay is heard at up to twice its speed, so the rest between two flashes runs at half.
      for (let ms = feedback.flash ? rules.tickMs : rules.tickMs / 2; ms > 0; ms--) feedback.tick();
      feedback.hear(isHeard ? momentOf(run).view.sounds : []);
      if (isHeard) feedback.see(momentOf(run));
    },
    jumped() {
      feedback.stopLoops();
      [moment, passing] = [undefined, { volume: passing.volume }];
    },
    draw(surface, run, fraction) {
      const [canvas, shown] = [new Canvas(surface, theme()), { ...momentOf(run), fraction }];
      const isOver = run.position === recorded.ticks;
      const card = isOver ? outcomeCard(canvas, level, shown.view, run.outcome, assisted) : undefined;
      drawLevel(canvas, {
        level,
        ruleset,
        stepping,
        moment: shown,
        best: undefined,
        words: wordsFor(canvas, run),
        card,
      });
      drawCaption(canvas, setName, passing.noise?.text);
      surface.effects.flash = feedback.flash;
    },
    colours: (mode) => coloursOf(theme(), mode),
    summary: (run) => ({
      screen: run.position === recorded.ticks ? 'result' : 'play',
      set: setName,
      score: rules.score(run),
      ...summaryOf(level, ruleset, run),
    }),
  };
}

export async function loadDemos(): Promise<readonly Demo[]> {
  const [{ solve }, set] = [await import('./levels/solutions.ts'), builtInLevelSet()];
  return DEMOS.map(([number, ruleset, from]) => {
    const level = set.levels[number - 1];
    const recorded = recordAttempt(solve(level, ruleset).attempt, { ...set, ruleset }, level, 'Overscan');
    return { replay: writeReplay(recorded), from };
  });
}

/**
 * Looks in the program's own sets, then on the disk, which may have gained one or hold more than it lists, and last in
 * the built-in sets, which files of their names may have replaced.
 */
async function locate(heading: Heading, library: Library, system: System): Promise<{ setName: string; level: Level }> {
  const among = (installed: readonly { set: LevelSet }[]): ReturnType<typeof findLevel> => {
    const sets = installed.map(({ set }) => set);
    return findLevel(heading, [...sets.filter(({ ruleset }) => ruleset === heading.ruleset), ...sets]);
  };
  const found =
    among(library.entries) ??
    among([...(await findSets(system.disk, library.folders)).sets, { set: builtInLevelSet() }]) ??
    among([{ set: (await import('./levels/second/index.ts')).secondLevelSet() }]);
  if (found) return { setName: found.set.name, level: found.level };
  const { number, label } = heading;
  throw refusal(`level ${number} of ${label} is not here. Add the level set ${label}, in the version that was played`);
}

/** The bottom row names the set, since none of the game's keys work here. Without sound it shows each noise too. */
function drawCaption(canvas: Canvas, setName: string, noise = ''): void {
  const { surface, inks, columns, isNarrow } = canvas;
  const margin = isNarrow ? 0 : 1;
  surface.clear({ x: 0, y: STATUS_ROW, width: columns, height: 1 }, inks.paper);
  surface.transcript.quietly(() => {
    const name = setName.replace(/\.(dat|ccl|dac)(-(ms|lynx)\.dac)?$/i, '');
    canvas.text(margin, STATUS_ROW, fitted(`Level set: ${name}`, columns - 2 * margin - noise.length - 1), inks.dim);
    canvas.text(columns - margin, STATUS_ROW, noise, inks.bold, Anchor.Right);
  });
}

/** The daily game, the sprint, the tutorial and a game's figures, as WellTrix shows them. They load when first wanted. */
import { CARD_COLUMNS, Challenges } from '../../system/index.ts';
import type { Card, CardCell, ChallengeHost, Ink, Scene } from '../../system/index.ts';
import type { Command } from './keys.ts';
import type { Strip } from './menus.ts';
import { BOOK } from './rules/challenges.ts';
import type { Happening, Move, WelltrixGame } from './rules/game.ts';
import { LESSON_COUNT } from './rules/tutorial.ts';
import { drawScene } from './screens/index.ts';
import { INK } from './screens/inks.ts';
import { lessonContent } from './screens/lessons.ts';
import type { Painter } from './screens/painter.ts';
import { drawWindow, type Cell } from './screens/window.ts';
import type { Setup } from './setup.ts';
import { playing, type SceneState, type State, type Target } from './state.ts';

/** What the game's commands stand for on a page of the challenges. */
const MEANINGS = { up: 'up', down: 'down', left: 'left', right: 'right', drop: 'accept', end: 'cancel' } as const;

const INKS: Readonly<Record<CardCell['tone'], Ink>> = {
  plain: INK.words,
  figure: INK.square,
  good: INK.square,
  dim: INK.wire,
};

export default class WelltrixChallenges extends Challenges<WelltrixGame, Move, Happening> {
  constructor(host: ChallengeHost) {
    super(BOOK, host, { home: () => ({ name: 'title' }), playing });
  }

  /** `otherwise` gets the presses and clicks that the page has no use for. */
  behaviourOf(
    page: SceneState<'challenges'>,
    otherwise: Required<Pick<Scene<Command, Painter, Target>, 'press' | 'point'>>,
  ): Omit<Scene<Command, Painter, Target>, 'draw'> {
    return {
      press: (press) => this.press(page, press, MEANINGS) || otherwise.press(press),
      point: (pointing) => {
        const { target, left } = pointing;
        if (target?.kind === 'button' && typeof target.button === 'number' && left === 'pressed')
          this.pick(page, target.button);
        else otherwise.point(pointing);
      },
      tick: () => this.tick(page),
    };
  }

  /** Draws any scene, with whatever the challenges add to it. */
  draw(painter: Painter, scene: SceneState, state: State, setup: Setup, strip: Strip): void {
    if (scene.name === 'challenges') return this.#drawPage(painter, scene, state, setup);
    const figures = state.lastGame === undefined ? [] : rowsOf({ title: '', rows: this.bests.rowsFor(state.lastGame) });
    const note = scene.name === 'play' && scene.challenge ? this.noteOn(scene) : undefined;
    drawScene(painter, scene, state, setup, strip, { note, figures });
    const lesson = scene.name === 'play' ? scene.game.lesson : undefined;
    if (!lesson || lesson.number >= LESSON_COUNT) return;
    const content = lessonContent(lesson, setup.keymap, setup.options.MOVE, painter.narrow ? 35 : 46);
    drawWindow(painter, content, { ...painter.layOut().well, y: painter.measures.height });
  }

  #drawPage(painter: Painter, page: SceneState<'challenges'>, state: State, setup: Setup): void {
    const { ended } = page;
    const backdrop = ended ? playing(ended.game) : page;
    drawScene(painter, backdrop, { ...state, scenes: [backdrop] }, setup, [], { note: ended && this.noteOn(ended) });
    const card = this.cardOf(page);
    if (!card || state.scenes.some(({ name }) => name !== 'challenges' && name !== 'menus')) return;
    // The window keeps its width, whichever choice is being described.
    const rows = [...rowsOf(card), [{ text: ' '.repeat(CARD_COLUMNS) }]].filter((row, at) => at > 0 || row.length > 0);
    drawWindow(painter, { title: card.title, rows }, ended ? painter.layOut().well : painter.screen);
  }
}

function rowsOf({ rows, chosen }: Card): Cell[][] {
  return rows.map((cells) =>
    cells.map(({ text, tone, choice }, at): Cell => {
      const isChosen = choice !== undefined && choice === chosen;
      const align = cells.length === 1 ? 'centre' : at > 0 ? 'right' : 'left';
      const target = choice === undefined ? undefined : ({ kind: 'button', button: choice } as const);
      return { text: isChosen ? `» ${text} «` : text, ink: isChosen ? INK.square : INKS[tone], align, target };
    }),
  );
}

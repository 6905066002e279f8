/** The daily game, the sprint, the puzzles and a game's figures, as COLUMNS shows them. They load when first wanted. */
import { Challenges } from '../../system/index.ts';
import type { ChallengeHost, Pad, Scene, Surface } from '../../system/index.ts';
import type { Command } from './keys.ts';
import { BOOK } from './rules/challenges.ts';
import type { ColumnsGame, Happening, Move } from './rules/game.ts';
import { GAME_OVER_TICKS } from './rules/levels.ts';
import { drawBackdrop, drawCard, drawFigures } from './screens/cards.ts';
import { drawScene } from './screens/index.ts';
import { closingDialog, type Context } from './screens/words.ts';
import { playing, type SceneState } from './state.ts';

/** What the game's commands stand for on a page of the challenges. */
const MEANINGS = {
  left: 'left',
  right: 'right',
  cycle: 'up',
  faster: 'down',
  drop: 'accept',
  restart: 'cancel',
} as const;

export default class ColumnsChallenges extends Challenges<ColumnsGame, Move, Happening> {
  /** In a game the way down drops, which here would choose, so on a page it gives `faster`. */
  readonly pad: Pad<Command> = {
    ways: { up: 'cycle', right: 'right', down: 'faster', left: 'left' },
    shape: 'cross',
    takesSwipes: false,
    buttons: [
      { command: 'drop', label: 'Choose', icon: 'enter' },
      { command: 'restart', label: 'Back', icon: 'back' },
    ],
    extras: [],
  };

  constructor(host: ChallengeHost) {
    super(BOOK, host, { home: () => ({ name: 'top-ten' }), playing });
  }

  behaviourOf(page: SceneState<'challenges'>): Omit<Scene<Command, Surface, number>, 'draw'> {
    return {
      press: (press) => this.press(page, press, MEANINGS),
      point: ({ target, left }) => target !== undefined && left === 'pressed' && this.pick(page, target),
      tick: () => this.tick(page),
    };
  }

  /** Draws any scene, with whatever the challenges add to it. */
  draw(surface: Surface, scene: SceneState, context: Context): void {
    if (scene.name === 'challenges') return this.#drawPage(surface, scene, context);
    const { lastGame } = context.state;
    const isOver = scene.name === 'top-ten' || (scene.name !== 'quit' && closingDialog(scene, context));
    const figures = lastGame && isOver ? this.bests.rowsFor(lastGame) : [];
    const note = scene.name === 'play' && scene.challenge ? this.noteOn(scene) : undefined;
    drawScene(surface, scene, { ...context, note, hidesKeys: figures.length > 0 });
    if (figures.length > 0) drawFigures(surface, figures, scene.name, context);
  }

  #drawPage(surface: Surface, page: SceneState<'challenges'>, context: Context): void {
    const [{ ended }, card] = [page, this.cardOf(page)];
    if (ended) {
      // A lost game turns to stone while its result waits.
      const ticks = this.rulesOf(ended).outcome(ended.game) === 'lost' ? ended.ticks : GAME_OVER_TICKS;
      drawScene(surface, playing({ ...ended.game, ticks }), {
        ...context,
        note: this.noteOn(ended),
        hidesKeys: card !== undefined,
      });
    } else drawBackdrop(surface, context);
    if (card) drawCard(surface, card, ended !== undefined, context);
  }
}

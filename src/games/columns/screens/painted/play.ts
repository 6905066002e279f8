/** The game's screen: plaques at the left, the well, and the landscape over a parapet that lists the keys. */
import { inset, type Binding, type Rect } from '../../../../system/index.ts';
import type { ColumnsGame } from '../../rules/game.ts';
import { isNarrow } from '../layout.ts';
import { TITLE } from '../lettering.ts';
import { drawBoxes, progressToNextLevel } from '../play.ts';
import { closingDialog, keyHelp, keysInPlay, resumeHint, scoreNote, type Context, type GameScene } from '../words.ts';
import type { Canvas } from './canvas.ts';
import { drawDialog, drawPause } from './dialogs.ts';
import type { Easel } from './easel.ts';
import { GEM_WIDTH, gemHeight, gemPicture } from './gems.ts';
import { PARAPET } from './landscapes/landscape.ts';
import { paintLogo } from './logo.ts';
import { paintLandscape, paintMeander, paintParapet, paintPlaque, smoke } from './masonry.ts';
import { FINISH, Scribe, type Finish } from './scribe.ts';
import { EMERALD, INK_BLACK, MARBLE, PANEL, tone } from './tones.ts';
import { Well } from './well.ts';

const plaque = (y: number, height: number): Rect => ({ x: 2, y, width: 54, height });

const PLAQUES = { next: plaque(3, 47), score: plaque(54, 43), level: plaque(101, 33), boxes: plaque(168, 26) };
const METER = { x: 8, y: 126, width: 42, height: 3 };
const KEYS = { x: 188, width: 128 };

/** Composite lettering is twice as wide, so its keys take one column and a higher parapet. */
const HIGH_PARAPET = 124;

export function drawPlay(easel: Easel, scene: GameScene, context: Context): void {
  const { state, keymap } = context;
  const { surface } = easel;
  const { game } = scene;
  const [well, scribe] = [new Well(easel), new Scribe(easel)];
  easel.backdrop('well', (canvas) => paintBackdrop(canvas, easel, well));
  drawBoxes(well, game, surface.reducedMotion);
  if (game.phase.name === 'falling') well.twinkle(game.board);
  surface.transcript.quietly(() => drawPlaques(easel, scribe, game, scoreNote(game, context)));
  const dialog = closingDialog(scene, context);
  const hasKeys = !context.hidesKeys && !(dialog && isNarrow(surface.columns));
  if (hasKeys) drawKeys(easel, scribe, keysInPlay(keymap), state.beep);
  surface.transcript.mention(`Level ${game.level}`);
  if (scene.name === 'play' && scene.paused) drawPause(easel, scribe, resumeHint(keymap));
  else if (dialog) drawDialog(easel, scribe, dialog, hasKeys);
}

function paintBackdrop(canvas: Canvas, easel: Easel, well: Well): void {
  const { landscape, isComposite } = easel;
  const parapet = isComposite ? HIGH_PARAPET : PARAPET;
  paintLandscape(canvas, landscape, parapet);
  paintParapet(canvas, parapet);
  if (!isComposite) {
    paintMeander(canvas, 2, PARAPET + 12, 7);
    canvas.rect(KEYS.x + 70, PARAPET + 7, 0.5, 38, tone(PANEL, 3));
  }
  const glass = smoke(easel);
  well.paint(canvas, glass);
  for (const area of Object.values(PLAQUES)) paintPlaque(canvas, area, glass);
  canvas.rect(
    METER.x - 1,
    METER.y - 1,
    METER.width + 2,
    METER.height + 2,
    tone(MARBLE, easel.surface.depth > 4 ? 1 : 2),
  );
  canvas.rect(METER.x, METER.y, METER.width, METER.height, INK_BLACK);
  paintLogo(canvas, 190, 4, 124, 15);
}

function drawPlaques(easel: Easel, scribe: Scribe, game: ColumnsGame, note: string): void {
  const title = (area: Rect, text: string): void =>
    scribe.write(area, area.y + 4, text, { size: 'small', finish: FINISH.gold, align: 0.5 });
  const figure = (area: Rect, value: number, finish: Finish): void => {
    const size = scribe.width(String(value), 'large') < area.width - 2 ? 'large' : 'small';
    scribe.write(area, area.y + 13, String(value), { size, finish, align: 0.5 });
  };
  const { next, score, level, boxes } = PLAQUES;
  scribe.note(TITLE);
  title(score, 'Score');
  figure(score, game.score, FINISH.white);
  drawNote(scribe, inset(score, 2, 0), note, game.turn.waves > 0 ? FINISH.good : FINISH.stone);
  title(level, 'Level');
  figure(level, game.level, FINISH.white);
  drawMeter(easel, progressToNextLevel(game));
  title(boxes, 'Boxes');
  figure(boxes, game.boxesRemoved, FINISH.white);
  title(next, 'Next');
  (game.tiles ?? [game.next]).forEach((tile, place, { length }) => {
    const left = next.x + (next.width - GEM_WIDTH) / 2 + (GEM_WIDTH + 2) * (place - (length - 1) / 2);
    const { x, y } = easel.pixels({ ...next, x: left, y: next.y + 13 });
    tile.forEach((colour, at) => easel.overlay(gemPicture(easel, colour), x, y + (2 - at) * gemHeight(easel)));
  });
}

/** A note that is too long for one line breaks after its first word. */
function drawNote(scribe: Scribe, area: Rect, note: string, finish: Finish): void {
  const style = { size: 'small', finish, align: 0.5 } as const;
  if (scribe.width(note, 'small') <= area.width) return scribe.write(area, area.y + 28, note, style);
  const [first, ...rest] = note.split(/ +/);
  scribe.draw(area, area.y + 24, first, style);
  scribe.draw(area, area.y + 32, rest.join(' '), style);
  scribe.note(note);
}

function drawMeter(easel: Easel, share: number): void {
  const { surface } = easel;
  const { x, y, width, height } = easel.pixels(METER);
  for (let line = 0; line < height; line++) {
    const start = (y + line) * surface.width + x;
    const pen = easel.pen(tone(EMERALD, 3 - (2 * line) / height));
    surface.pens.fill(pen, start, start + 2 * Math.floor((share * width) / 2));
  }
}

function drawKeys({ isComposite }: Easel, scribe: Scribe, bindings: readonly Binding[], beep: boolean): void {
  /** The title is the first of the list's places. */
  const place = (at: number): Rect => {
    if (isComposite) return { ...KEYS, y: HIGH_PARAPET + 5 + 7 * at, height: 7 };
    const y = PARAPET + 6 + 8 * (at % 5);
    return at < 5 ? { x: KEYS.x, y, width: 67, height: 8 } : { x: KEYS.x + 74, y, width: 54, height: 8 };
  };
  scribe.write(place(0), place(0).y, 'Keys', { size: 'small', finish: FINISH.gold });
  bindings.forEach((binding, at) => {
    const [area, [help, legends]] = [place(at + 1), keyHelp(binding, beep)];
    const keys = scribe.fit(legends, 'small', area.width - scribe.width(help, 'small') - 2);
    scribe.write(area, area.y, help, { size: 'small', finish: FINISH.white });
    scribe.write(area, area.y, keys, { size: 'small', finish: FINISH.key, align: 1, continues: true });
  });
}

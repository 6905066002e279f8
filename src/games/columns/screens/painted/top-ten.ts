/** The Top Ten, in front of the landscape of the level that is chosen. */
import { inset, TOP_TEN, wrapped, type Rect, type TopTen } from '../../../../system/index.ts';
import { COLOUR_COUNT } from '../../rules/board.ts';
import { TOP_LEVEL } from '../../rules/levels.ts';
import type { SceneState } from '../../state.ts';
import { TITLE } from '../lettering.ts';
import { INK } from '../inks.ts';
import {
  CHALLENGES_TARGET,
  challengesHint,
  footnote,
  HOW_TO_PLAY,
  NO_SCORES,
  startHint,
  type Context,
} from '../words.ts';
import { drawPlaque } from './dialogs.ts';
import type { Easel } from './easel.ts';
import { gemHeight, gemPicture } from './gems.ts';
import { PARAPET } from './landscapes/landscape.ts';
import { paintLogo } from './logo.ts';
import { paintLandscape, paintParapet, paintPlaque, smoke } from './masonry.ts';
import { FINISH, Scribe, type Finish } from './scribe.ts';
import { INK_BLACK } from './tones.ts';

export const SCREEN = { x: 0, y: 0, width: 320, height: 200 };
const LEVELS = { x: 40, y: 167, width: 24, height: 14 };
const ROW = 9;
/** Three of the gems are shown at each end of the parapet. */
const NICHES = [10, 296];

/** The place of the way to the challenges, and below it of the last game's figures. */
export const BESIDE_TABLE = { x: 230, width: 88 };

export function drawTopTen(easel: Easel, scene: SceneState<'top-ten'>, { state, topTen, keymap }: Context): void {
  const { surface, landscape } = easel;
  const scribe = new Scribe(easel);
  // Composite lettering is spaced more widely.
  const table = { x: 4, y: 40, width: easel.isComposite ? 256 : 224, height: 109 };
  easel.backdrop('top ten', (canvas) => {
    paintLandscape(canvas, landscape, PARAPET);
    paintParapet(canvas, PARAPET);
    paintPlaque(canvas, table, smoke(easel));
    for (const x of NICHES) paintPlaque(canvas, { x: x - 4, y: PARAPET + 5, width: 22, height: 35 }, INK_BLACK);
    paintLogo(canvas, 6, 6, 220, 28);
  });
  for (let colour = 0; colour < COLOUR_COUNT; colour++) {
    const { x, y } = easel.pixels({ ...SCREEN, x: NICHES[Math.floor(colour / 3)], y: PARAPET + 8 });
    easel.overlay(gemPicture(easel, colour), x, y + (colour % 3) * gemHeight(easel));
  }
  scribe.note(TITLE);
  scribe.write(table, table.y + 4, 'The Top Ten', { size: 'large', finish: FINISH.gold, align: 0.5 });
  const rows = { ...inset(table, 6, 0), y: table.y + 16 };
  if (topTen.scores.entries.length === 0) drawWelcome(scribe, rows);
  else drawEntries(scribe, rows, topTen, topTen.placeOf(scene.newest));

  scribe.write(SCREEN, PARAPET + 6, 'Choose a starting level', { size: 'small', finish: FINISH.gold, align: 0.5 });
  surface.transcript.quietly(() => drawLevels(easel, scribe, state.startLevel));
  surface.transcript.mention(`Starting level ${state.startLevel}`);
  scribe.write(SCREEN, 183, startHint(keymap), { size: 'small', finish: FINISH.white, align: 0.5 });
  const note = footnote(scene, topTen);
  // A note of two lines goes at the top, where the way to the challenges would be.
  if (note.length <= surface.columns) drawWayToChallenges(easel, scribe, challengesHint(keymap));
  drawFootnote(easel, scribe, note, topTen.problem ? FINISH.alarm : FINISH.good);
}

function drawWayToChallenges(easel: Easel, scribe: Scribe, hint: string): void {
  const area = { ...BESIDE_TABLE, y: 9, height: 24 };
  drawPlaque(easel, area);
  const taken = scribe.draw(area, area.y + 4, 'Challenges', { size: 'small', finish: FINISH.gold, align: 0.5 });
  scribe.note('Challenges:', taken);
  scribe.write(area, area.y + 13, hint, { size: 'small', finish: FINISH.white, align: 0.5, continues: true });
  easel.surface.hotspots.add(inset(area, -4, -6), SCREEN, CHALLENGES_TARGET);
}

function drawWelcome(scribe: Scribe, area: Rect): void {
  scribe.write(area, area.y + 8, NO_SCORES, { size: 'large', finish: FINISH.good, align: 0.5 });
  HOW_TO_PLAY.forEach((line, at) =>
    scribe.write(area, area.y + 28 + 11 * at, line, { size: 'large', finish: FINISH.white, align: 0.5 }),
  );
}

function drawEntries(scribe: Scribe, area: Rect, { scores }: TopTen, newestPlace: number): void {
  const names = { ...area, x: area.x + 22, width: area.width - 22 };
  for (let place = 0; place < TOP_TEN; place++) {
    const [y, entry, isNewest] = [area.y + ROW * place, scores.entries.at(place), place === newestPlace];
    const style = (finish: Finish, align = 0) =>
      ({ size: 'large', finish: isNewest ? FINISH.good : finish, align, continues: true }) as const;
    if (isNewest) {
      scribe.draw({ x: area.x - 3, width: 0 }, y, '►', style(FINISH.good));
      scribe.note('►');
    }
    scribe.write({ ...area, width: 18 }, y, `${place + 1}.`, { ...style(FINISH.stone, 1), continues: isNewest });
    if (!entry) {
      scribe.write(names, y, '-', style(FINISH.stone));
      continue;
    }
    const score = String(entry.score);
    const room = names.width - scribe.width(score, 'large') - 2;
    // A name of wide letters is set small before it is cut short.
    const [large, small] = [scribe.fit(entry.name, 'large', room), scribe.fit(entry.name, 'small', room)];
    const isSmall = large !== entry.name && small.length >= large.length;
    scribe.write(names, y, isSmall ? small : large, { ...style(FINISH.white), size: isSmall ? 'small' : 'large' });
    scribe.write(names, y, score, style(FINISH.gold, 1));
  }
}

function drawLevels(easel: Easel, scribe: Scribe, chosen: number): void {
  for (let level = 0; level <= TOP_LEVEL; level++) {
    const area = { ...LEVELS, x: LEVELS.x + level * LEVELS.width };
    const isChosen = level === chosen;
    easel.surface.hotspots.add(inset(area, 0, -6), SCREEN, level);
    if (isChosen) {
      const { x, y, width, height } = easel.pixels(inset(area, 2, 0));
      const frame = easel.picture('chosen level', width, height, (canvas) =>
        paintPlaque(canvas, { x: 0, y: 0, width: width / canvas.across, height: height / canvas.down }, INK_BLACK),
      );
      easel.overlay(frame, x, y);
    }
    const style = { size: 'large', finish: isChosen ? FINISH.gold : FINISH.key, align: 0.5 } as const;
    const taken = scribe.draw(area, area.y + 7 - 3.5 * (easel.across / easel.down), String(level), style);
    scribe.note(isChosen ? `[${level}]` : String(level), isChosen ? easel.pixels(area) : taken, level > 0);
  }
}

/** The transcript breaks the note as any mode of as many columns does, but it is drawn in one line where it fits. */
function drawFootnote(easel: Easel, scribe: Scribe, note: string, finish: Finish): void {
  if (!note) return;
  const lines = wrapped(note, easel.surface.columns);
  const shown = scribe.width(note, 'small') < SCREEN.width - 4 ? [note] : wrapped(note, 36);
  // The foot of the screen has room for only one line.
  const strip = { ...SCREEN, y: shown.length > 1 ? 0 : 192, height: 8 * shown.length };
  easel.surface.fill(easel.pixels(strip), INK.black);
  shown.forEach((line, at) => scribe.draw(strip, strip.y + 1 + 8 * at, line, { size: 'small', finish, align: 0.5 }));
  for (const line of lines) scribe.note(line);
}

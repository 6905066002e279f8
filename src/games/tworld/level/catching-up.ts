import { loggedTicks } from '../../../system/index.ts';
import { momentOf } from '../play/motion.ts';
import { isBack, type Scene } from '../scene.ts';
import { TICKS_AT_ONCE, TICKS_PER_MS, type LevelSession } from './level-session.ts';

/** Plays a saved game again as far as it had got, and then gives way to the paused game. */
export function catchingUpScene(session: LevelSession): Scene {
  const { attempt } = session;
  const [timeline, length] = [session.timelineOf(attempt), loggedTicks(attempt.log)];
  const playOn = (): void => session.play(attempt).pause?.();
  function catchUp(): void {
    timeline.seek(Math.min(timeline.position > 0 ? timeline.position + TICKS_PER_MS : TICKS_AT_ONCE, length));
    if (timeline.isOver) session.finish();
    else if (timeline.position === length) playOn();
  }
  return {
    hints: [['back', 'Stop here', 'Esc']],
    press(press) {
      if (!isBack(press)) return false;
      // To play on from an earlier tick is to rewind.
      attempt.assisted = true;
      playOn();
      return true;
    },
    tick: catchUp,
    // A saved game is paused as it is taken up, so most are there before the first frame.
    pause: catchUp,
    draw(canvas, isCovered) {
      const card = { heading: 'Catching up', text: `Tick ${timeline.position}\nof ${length}`, ink: canvas.inks.accent };
      session.draw(canvas, momentOf(timeline), { words: [], card, hidden: session.ruleset === 'ms', isCovered }, false);
    },
  };
}

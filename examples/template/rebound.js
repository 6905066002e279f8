// A whole game for Overscan, to copy and change. docs/writing-a-game.md explains each part.
import { defineGame, notes, randomBelow, seededRandom } from 'overscan/machine';

// The screen is 40 units across and 25 down in every mode.
const [LEFT, RIGHT, TOP, BAT_ROW] = [2, 38, 2, 23];
const [BRICKS_ACROSS, BRICK_WIDTH, FIRST_BRICK_ROW] = [12, 3, 5];
const ROW_INKS = ['red', 'orange', 'yellow', 'green', 'blue'];
const BAT_WIDTH = 6;

const BALL = { dots: '.1111. 111111 111111 111111 111111 .1111.', text: '■' };

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

// The game is plain data, and only the rules change it. That is what gives it autosave and replays.
const rules = {
  tickMs: 20,
  moves: ['left', 'right', 'serve'],

  newGame: (seed) => ({
    score: 0,
    lives: 3,
    bat: 20,
    ball: null,
    bricks: Array(BRICKS_ACROSS * ROW_INKS.length).fill(true),
    random: seededRandom(seed),
  }),

  move(game, move) {
    if (move !== 'serve') {
      const step = move === 'left' ? -0.5 : 0.5;
      game.bat = clamp(game.bat + step, LEFT + BAT_WIDTH / 2, RIGHT - BAT_WIDTH / 2);
    } else if (!game.ball) {
      game.ball = { x: game.bat, y: BAT_ROW - 0.5, dx: (randomBelow(game.random, 4) - 1.5) / 10, dy: -0.25 };
      return ['bat'];
    }
    return [];
  },

  tick(game) {
    if (!game.ball) return [];
    const happenings = [...fly(game, 'x', 'dx'), ...fly(game, 'y', 'dy'), ...meetBat(game)];
    if (game.ball.y < 25) return happenings;
    game.ball = null;
    game.lives--;
    return ['miss'];
  },

  outcome: ({ lives, bricks }) => (lives === 0 ? 'lost' : bricks.includes(true) ? undefined : 'won'),
};

/** Moves the ball along one axis, or turns it back if something is in the way. */
function fly(game, axis, speed) {
  const { ball, bricks } = game;
  const { x, y } = { ...ball, [axis]: ball[axis] + ball[speed] };
  const row = Math.floor(y) - FIRST_BRICK_ROW;
  const brick = row * BRICKS_ACROSS + Math.floor((x - LEFT) / BRICK_WIDTH);
  const isWall = x < LEFT + 0.4 || x > RIGHT - 0.4 || y < TOP + 0.4;
  if (!isWall && !bricks[brick]) {
    ball[axis] += ball[speed];
    return [];
  }
  ball[speed] *= -1;
  if (isWall) return ['wall'];
  bricks[brick] = false;
  game.score += 10 * (ROW_INKS.length - row);
  return ['brick'];
}

/** The ball leaves at an angle that depends on where it was hit, and faster as the score grows. */
function meetBat({ ball, bat, score }) {
  const offCentre = (ball.x - bat) / (BAT_WIDTH / 2);
  if (ball.dy < 0 || Math.abs(ball.y - BAT_ROW) > 0.4 || Math.abs(offCentre) > 1.1) return [];
  Object.assign(ball, { dx: 0.3 * offCentre, dy: -0.25 - score / 10_000 });
  return ['bat'];
}

// It names inks, and each mode turns them into its own colours, dithers or characters.
function draw(canvas, { score, lives, bat, ball, bricks }) {
  canvas.fill(LEFT - 1, TOP - 1, RIGHT - LEFT + 2, 25, 'steel');
  canvas.fill(LEFT, TOP, RIGHT - LEFT, 25 - TOP, 'black', 'night');
  bricks.forEach((stands, at) => {
    const [column, row] = [at % BRICKS_ACROSS, Math.floor(at / BRICKS_ACROSS)];
    if (stands) canvas.fill(LEFT + column * BRICK_WIDTH, FIRST_BRICK_ROW + row, 2.7, 0.8, ROW_INKS[row]);
  });
  canvas.fill(bat - BAT_WIDTH / 2, BAT_ROW, BAT_WIDTH, 0.6, 'white');
  canvas.stamp(ball?.x ?? bat, ball?.y ?? BAT_ROW - 0.5, BALL, 'white');
  canvas.print(LEFT - 1, 0, `SCORE ${score}`, 'yellow');
  canvas.print(RIGHT + 1, 0, `BALLS ${lives}`, 'yellow', 'right');
}

export const rebound = defineGame({
  id: 'rebound',
  title: 'REBOUND',
  blurb: 'Knock down the wall.',
  rules,
  draw,
  // The touch pad, the gamepad and the sheet of commands are all worked out from these.
  bindings: {
    left: { keys: ['ArrowLeft'], help: 'Left', repeatMs: 20 },
    right: { keys: ['ArrowRight'], help: 'Right', repeatMs: 20 },
    serve: { keys: ['Space'], help: 'Serve' },
  },
  inks: {
    yellow: 0xffdd44,
    red: 0xee3344,
    orange: { colour: 0xff8822, text: 'brown', mono: 0.75 },
    green: { colour: 0x44cc55, mono: 0.75 },
    blue: 0x3377ff,
    steel: { colour: 0x8899aa, mono: 0.5 },
    night: 0x101060,
  },
  sounds: {
    bat: notes(30, 12),
    wall: notes(20, 7),
    brick: notes(25, 19, 24),
    miss: notes(90, 0, -3, -7),
  },
});

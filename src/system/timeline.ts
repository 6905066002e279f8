/** With more checkpoints than this, every other one goes, so that days of play take no more memory than an hour. */
const MOST_CHECKPOINTS = 512;
const FIRST_SPACING = 128;

/** What a timeline needs of a game's rules. */
export interface Rules<State, Move> {
  copy(state: State): State;
  /** Runs one tick. Past the end of the log there is no move. */
  step(state: State, move: Move | undefined): void;
  isOver(state: State): boolean;
}

/** The plain part of a timeline, which belongs in a program's state. */
export interface MoveLog<Move> {
  /** Each move, and the number of ticks in a row on which it was made. After a rewind, some lie ahead. */
  moves: [move: Move, ticks: number][];
  /** How many ticks have run. */
  position: number;
}

/** The number of ticks that a log has moves for. */
export function loggedTicks({ moves }: Pick<MoveLog<unknown>, 'moves'>): number {
  return moves.reduce((total, [, ticks]) => total + ticks, 0);
}

/** A log's moves up to its position, without those that a rewind has left ahead. */
export function movesMade<Move>({ moves, position }: MoveLog<Move>): MoveLog<Move>['moves'] {
  const made: MoveLog<Move>['moves'] = [];
  for (let left = position; left > 0; left -= made.at(-1)![1]) {
    const [move, ticks] = moves[made.length];
    made.push([move, Math.min(ticks, left)]);
  }
  return made;
}

/** A state, and how far into the log it is: `used` ticks into the entry at `entry`. */
interface Checkpoint<State> {
  readonly state: State;
  entry: number;
  used: number;
}

/** A game that can go to any of its ticks, back or forth, from copies of its state that it keeps along the way. */
export class Timeline<State, Move> {
  readonly #rules: Rules<State, Move>;
  readonly #log: MoveLog<Move>;
  #now: Checkpoint<State>;
  /** The nth is the game after n times `#spacing` ticks. */
  #checkpoints: Checkpoint<State>[];
  #spacing = FIRST_SPACING;

  /** Plays from `start` as far as the log's position, and from then on keeps the log up to date. */
  constructor(rules: Rules<State, Move>, start: State, log: MoveLog<Move>) {
    this.#rules = rules;
    this.#log = log;
    this.#now = { state: start, entry: 0, used: 0 };
    this.#checkpoints = [this.#copy(this.#now)];
    const { position } = log;
    log.position = 0;
    this.seek(position);
  }

  get state(): State {
    return this.#now.state;
  }

  get position(): number {
    return this.#log.position;
  }

  get isOver(): boolean {
    return this.#rules.isOver(this.state);
  }

  /** Runs a tick with a new move, which replaces all that the log had from here on. */
  play(move: Move): void {
    if (this.isOver) return;
    const { moves, position } = this.#log;
    const { entry, used } = this.#now;
    this.#checkpoints.splice(Math.floor(position / this.#spacing) + 1);
    moves.length = used > 0 ? entry + 1 : 0;
    if (used > 0) moves[entry][1] = used;
    if (used > 0 && moves[entry][0] === move) moves[entry][1]++;
    else moves.push([move, 1]);
    this.step();
  }

  /** Runs a tick with the move that the log has for it. */
  step(): void {
    if (this.isOver) return;
    const [log, now] = [this.#log, this.#now];
    while (now.entry < log.moves.length && now.used === log.moves[now.entry][1])
      [now.entry, now.used] = [now.entry + 1, 0];
    now.used++;
    this.#rules.step(now.state, log.moves.at(now.entry)?.[0]);
    if (++log.position !== this.#checkpoints.length * this.#spacing) return;
    this.#checkpoints.push(this.#copy(now));
    if (this.#checkpoints.length <= MOST_CHECKPOINTS) return;
    this.#checkpoints = this.#checkpoints.filter((_, index) => index % 2 === 0);
    this.#spacing *= 2;
  }

  /** Goes to a position, or to the game's end if that comes first. */
  seek(target: number): void {
    const index = Math.min(Math.floor(target / this.#spacing), this.#checkpoints.length - 1);
    if (target < this.position || index * this.#spacing > this.position) {
      this.#now = this.#copy(this.#checkpoints[index]);
      this.#log.position = index * this.#spacing;
    }
    while (this.position < target && !this.isOver) this.step();
  }

  /** Frees the checkpoints' memory. The next seek back makes them again. */
  forgetCheckpoints(): void {
    this.#checkpoints.length = 1;
  }

  #copy(checkpoint: Checkpoint<State>): Checkpoint<State> {
    return { ...checkpoint, state: this.#rules.copy(checkpoint.state) };
  }
}

/** Fetches the challenges' code when it is first wanted. */
import type { Status } from '../game.ts';
import type { LazyArt } from '../lazy-art.ts';
import type { InPlay } from '../replay/recorded-game.ts';
import { writeReplay } from '../replay/write-replay.ts';
import type { TopTen } from '../scores/top-ten.ts';
import type { Outcome, System } from '../system.ts';
import type { ChallengeState } from './state.ts';

export interface ChallengeHost {
  readonly system: System;
  readonly program: { readonly state: ChallengeState; readonly status: Status };
  topTen(): TopTen;
}

export class ChallengeLoader<
  Loaded extends { readonly loading: Promise<void>; keep(replay: string, score: number): void },
> {
  #made: Loaded | undefined;

  constructor(
    private readonly code: LazyArt<{ default: new (host: ChallengeHost) => Loaded }>,
    private readonly host: ChallengeHost,
  ) {}

  /** A state with a challenge in it comes only from `use` or from a saved game, and both load the code first. */
  get ready(): Loaded | undefined {
    return (this.#made ??= this.code.loaded && new this.code.loaded.default(this.host));
  }

  /** Tells the host that an ordinary game has ended, and has its figures shown. One that scored nothing has none. */
  end({ game: { score }, recorded }: InPlay<{ score: number }>, outcome: Outcome): void {
    const replay = writeReplay(recorded);
    if (replay && score > 0) {
      this.host.program.state.lastGame = replay;
      this.use((challenges) => challenges.keep(replay, score));
    }
    this.host.system.ended(score, outcome, { replay });
  }

  /** Acts at once, or when the code and the records have come. */
  use(act: (challenges: Loaded) => void): void {
    const arrival = this.code.load()?.then(() => this.ready!.loading);
    if (arrival) this.host.system.inBackground(arrival.then(() => act(this.ready!)));
    else act(this.ready!);
  }
}

/** What a shell may ask of its host. It is plain data, so that the shell keeps it in its state while it waits. */
import type { Adapter } from '../../display-modes/index.ts';

export interface ProgramCall {
  readonly game: string;
  /** The command line, without the program's name. */
  readonly args: string;
  readonly adapter: Adapter;
  /** The command line may not be the player's own, so it must change no saved file. */
  readonly guarded: boolean;
}

export interface ModeCall {
  readonly mode: string;
  /** The output, if the page does not allow that mode. */
  readonly refusal: string;
}

/** The host answers each with the input `returned`. */
export type Call = ProgramCall | ModeCall;

/** The file beside a Top Ten that keeps its replays: one a line, as the score, the replay and the name. */
import { checkSize, LIMITS } from '../limits.ts';
import { checksumOf, REPLAY_FORMAT } from '../replay/coding.ts';
import type { Entry } from './score-file.ts';

export interface ReplayEntry extends Entry {
  readonly replay: string;
}

/** An entry, or else a line that is none. */
export interface ReplayLine {
  /** From 1. */
  readonly line: number;
  /** In one spelling for each entry, however it was laid out. */
  readonly text: string;
  /** It has the right shape, but its replay has not been checked. */
  readonly entry?: ReplayEntry;
}

/** A replay shows where it ends, so an entry can be read even if an editor or a mail program has wrapped it. */
const ENTRY_OR_LINE =
  /^[\t \ufeff]*(\d{1,15})\s+(\d{1,3}\.[\w-]+\.[\w\r\n-]+\.(?:[\r\n]*\w){7})(?:\s+(?!\d+\s+\d+\.)(\S.*)|[\t ]*$)|.+/gm;

/** Every line that is not blank. Throws, naming the file, if it is over the size limit. */
export function readReplayLines(bytes: Uint8Array | undefined, fileName: string): ReplayLine[] {
  checkSize(bytes?.length ?? 0, LIMITS.file, fileName);
  const text = new TextDecoder().decode(bytes);
  const lines: ReplayLine[] = [];
  let [line, counted] = [1, 0];
  for (const { 0: whole, 1: score, 2: wrapped, 3: given = '', index } of text.matchAll(ENTRY_OR_LINE)) {
    for (; counted < index; counted++) if (text[counted] === '\n') line++;
    if (score) {
      const [replay, name] = [wrapped.replace(/\s/g, ''), given.trim().replaceAll('\t', ' ').normalize()];
      const entry = { score: Number(score), name, replay };
      lines.push({ line, text: `${entry.score} ${replay} ${name}`, entry });
    } else if (whole.trim()) lines.push({ line, text: whole.trim() });
  }
  return lines;
}

/** The entries in the order in which they were added, each once, and without those that are damaged. */
export function readReplayFile(bytes: Uint8Array | undefined, fileName: string): ReplayEntry[] {
  const entries = new Map(readReplayLines(bytes, fileName).map(({ text, entry }) => [text, entry]));
  return [...entries.values()].filter((entry) => entry !== undefined).filter(({ replay }) => !isDamaged(replay));
}

/** Throws, naming the file, unless at least one of its lines is an entry. */
export function checkReplayFile(fileName: string, bytes: Uint8Array): void {
  if (readReplayLines(bytes, fileName).some(({ entry }) => entry)) return;
  const cause = bytes.includes(0) ? 'it is not UTF-8 text' : 'none of its lines is a score, a replay and a name';
  throw new Error(`${fileName}: ${cause}`);
}

/** A later format may have another checksum, and its refusal will say that it is later. */
function isDamaged(replay: string): boolean {
  return replay.startsWith(`${REPLAY_FORMAT}.`) && !replay.endsWith(checksumOf(replay.slice(0, -8)));
}

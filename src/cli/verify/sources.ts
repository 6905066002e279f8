/** Finds the replays that a word on the command line stands for. */
import { checkSize, LIMITS } from '../../system/limits.ts';
import { readReplayLines } from '../../system/scores/replay-file.ts';
import { exists, readFile } from '../files.ts';

export interface GivenReplay {
  /** Where it was found, for messages. */
  readonly source: string;
  readonly replay: string;
  /** What a Top Ten's file says of it. */
  readonly name?: string;
  readonly claimed?: number;
}

const STANDARD_INPUT = 'standard input';
const IN_LINK = /[?&#]replay=([^&#\s>]*)/;

/** Rejects, naming the file, if it cannot be read or is empty. `place` counts the words from 0. */
export async function replaysIn(word: string, place: number): Promise<GivenReplay[]> {
  const isReplay = (/^\s*\d+\.[a-z]/.test(word) || IN_LINK.test(word)) && !exists(word);
  if (isReplay) return [{ source: `replay ${place + 1}`, replay: replayOf(word) }];
  const [file, bytes] = word === '-' ? [STANDARD_INPUT, await readStandardInput()] : [word, readFile(word)];
  if (bytes.includes(0)) throw new Error(`${file}: it is not UTF-8 text`);
  const lines = readReplayLines(bytes, file);
  if (lines.length === 0) throw new Error(`${file}: it holds no replay`);
  return lines.map(({ line, text, entry }) => ({
    source: `${file}:${line}`,
    replay: entry?.replay ?? replayOf(text),
    name: entry?.name,
    claimed: entry?.score,
  }));
}

function replayOf(text: string): string {
  return IN_LINK.exec(text)?.[1] ?? text;
}

async function readStandardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    checkSize((size += chunk.length), LIMITS.file, STANDARD_INPUT);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

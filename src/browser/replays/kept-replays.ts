import type { Disk } from '../../system/disk.ts';
import { readReplayFile } from '../../system/scores/replay-file.ts';
import { readScores } from '../../system/scores/score-file.ts';
import { REPLAYS_SUFFIX } from '../../system/scores/top-ten.ts';

export interface KeptReplay {
  /** From 1, unless the score has since left the Top Ten. */
  readonly place: number | undefined;
  readonly name: string;
  readonly score: number;
  readonly replay: string;
}

/** The replays that are kept beside a score file, best first. Throws if either file cannot be read. */
export async function keptReplays(disk: Disk, scoreFile: string): Promise<KeptReplay[]> {
  const path = scoreFile + REPLAYS_SUFFIX;
  const [scores, replays] = await Promise.all([disk.read(scoreFile), disk.read(path)]);
  const unclaimed: ({ name: string; score: number } | undefined)[] = [...readScores(scores, scoreFile).entries];
  return readReplayFile(replays, path)
    .toSorted((one, other) => other.score - one.score)
    .map((kept) => {
      const at = unclaimed.findIndex((entry) => entry?.score === kept.score && entry.name === kept.name);
      if (at >= 0) unclaimed[at] = undefined;
      return { ...kept, place: at >= 0 ? at + 1 : undefined };
    });
}

import { manifestOf } from '../../games/manifests.ts';
import { formatFigure } from '../../system/challenges/figures.ts';
import { recordIn } from '../../system/challenges/records.ts';
import type { Disk } from '../../system/disk.ts';
import { readReplayFile } from '../../system/scores/replay-file.ts';
import { readScores } from '../../system/scores/score-file.ts';
import { REPLAYS_SUFFIX } from '../../system/scores/top-ten.ts';

export interface KeptReplay {
  readonly label: string;
  readonly figure: string;
  readonly replay: string;
}

/** The replays that are kept beside a score file, best first, with the places of those still in it. Throws if either file cannot be read. */
export async function keptReplays(disk: Disk, scoreFile: string): Promise<KeptReplay[]> {
  const path = scoreFile + REPLAYS_SUFFIX;
  const [scores, replays] = await Promise.all([disk.read(scoreFile), disk.read(path)]);
  const unclaimed: ({ name: string; score: number } | undefined)[] = [...readScores(scores, scoreFile).entries];
  return readReplayFile(replays, path)
    .toSorted((one, other) => other.score - one.score)
    .map((kept) => {
      const at = unclaimed.findIndex((entry) => entry?.score === kept.score && entry.name === kept.name);
      if (at >= 0) unclaimed[at] = undefined;
      return {
        label: at >= 0 ? `${at + 1}. ${kept.name}` : kept.name,
        figure: String(kept.score),
        replay: kept.replay,
      };
    });
}

/** The replays in a game's file of records, latest first. Throws if the file cannot be read. */
export async function keptRecords(disk: Disk, game: string | undefined): Promise<KeptReplay[]> {
  const path = game && manifestOf(game).recordsFile;
  const entries = path ? readReplayFile(await disk.read(path), path) : [];
  return entries
    .map(recordIn)
    .toReversed()
    .map(({ played, score, figures: { time }, replay }) => ({
      label: played.replace(/^./, (first) => first.toUpperCase()),
      figure: time ? formatFigure('time', time) : String(score),
      replay,
    }));
}

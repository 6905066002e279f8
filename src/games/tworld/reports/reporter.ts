/** Tile World's reports on the game's own disk, for a shell. None of them writes a file. */
import { messageOf, type GameDisk, type Reporter } from '../../../system/index.ts';
import { parseCommandLine, splitWords, type CommandLine } from '../command-line.ts';
import { Library } from '../library/library.ts';
import { directoryReport, helpLines, resultsReport, setListReport, summarise, versionReport } from './lines.ts';
import type { Report } from './lines.ts';
import { storedResults, verifyResults } from './results.ts';

interface Host {
  readonly disk: GameDisk;
  readonly report: (warning: string) => void;
  readonly yieldToHost: () => Promise<void>;
}

export const reporter: Reporter = async (args, disk, yieldToHost) => {
  const warnings: string[] = [];
  try {
    const line = parseCommandLine(splitWords(args));
    if (line.about === 'help') return helpLines('tworld').join('\n');
    const report = await reportFor(line, { disk, yieldToHost, report: (text) => warnings.push(`warning: ${text}`) });
    if (!report) return undefined;
    return [...warnings, ...(line.json ? [JSON.stringify(report.json, undefined, 2)] : report.lines)].join('\n');
  } catch (error) {
    return `tworld: ${messageOf(error)}`;
  }
};

async function reportFor(line: CommandLine, host: Host): Promise<Report | undefined> {
  if (line.about) return versionReport(line.about === 'version');
  const library = new Library({ ...host, inBackground() {} }, { ...line, readOnly: true });
  if (line.listDirectories) return directoryReport(library.folders);
  if (!(line.verify || line.scores || line.times || line.listSets)) return undefined;
  const entry = await library.open();
  if (line.listSets) return setListReport((entry ? [entry] : library.entries).map(({ set }) => summarise(set)));
  if (!entry) throw new Error('no level set is named');
  library.reportFaults(entry);
  const [{ set }, { file: solutions, path: solutionPath = '' }] = [entry, entry.progress.own];
  const stored = storedResults(set, solutions, line.noPasswords);
  if (!line.verify) return resultsReport(line, set, stored);
  const work = verifyResults(stored, { set, solutions, solutionPath, pedantic: line.pedantic, warn: host.report });
  let step = work.next();
  for (; !step.done; step = work.next()) await host.yieldToHost();
  return resultsReport(line, set, step.value);
}

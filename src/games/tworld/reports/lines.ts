/** What each option prints: the lines that Tile World would, and the same facts for `--json`. */
import { optionSummary, type CommandLine } from '../command-line.ts';
import type { LevelSet } from '../files/level-set.ts';
import { type Level, type Ruleset, RULESET_NAMES, TICKS_PER_SECOND } from '../rules/level.ts';
import { secondsLeft, withCommas } from '../score.ts';
import { LICENCE, VERSION } from '../../../system/index.ts';
import type { Folders } from '../library/folders.ts';
import { countOf, type Result, scoreIn, totalScore } from './results.ts';
import { centre, layOutTable, left, right, type Row } from './table.ts';

export interface Report {
  readonly lines: readonly string[];
  readonly json: unknown;
}

export type SetSummary = Pick<LevelSet, 'name' | 'ruleset'> & { readonly levelCount: number };

export function summarise({ name, ruleset, levels }: LevelSet): SetSummary {
  return { name, ruleset, levelCount: levels.length };
}

const NAME_COLUMN = 1;
const LONGEST_SOLVED_TITLE = 64;
const NOT_APPLICABLE = '---';
const FAILED = '*BAD*';

export function helpLines(command: string): string[] {
  return [
    `Usage: ${command} [OPTIONS] [SET] [LEVEL] [SOLUTIONS]`,
    '',
    ...optionSummary().map(({ usage, help }) => `  ${usage.padEnd(24)}${help}`),
    '',
    'SET is the name of an installed level set, or a path with a / in it.',
    'SOLUTIONS is a .tws file in the save directory, or a path. Alone, it picks SET.',
  ];
}

export function versionReport(withLicence: boolean): Report {
  if (!withLicence) return { lines: [VERSION], json: { version: VERSION } };
  const lines = [
    `Overscan ${VERSION}: Tile World`,
    `Licence: ${LICENCE}. There is no warranty.`,
    'Written anew, after the Tile World of Brian Raiter and others, with none of its code.',
  ];
  return { lines, json: { version: VERSION, licence: LICENCE } };
}

export function directoryReport(directories: Folders): Report {
  const labelled = [
    ['Resource files read from:', directories.res],
    ['Level sets read from:', directories.sets],
    ['Configured data files read from:', directories.data],
    ['Solution files saved in:', directories.save],
  ];
  return { lines: labelled.map(([label, directory]) => label.padEnd(33) + directory), json: directories };
}

export function setListReport(sets: readonly SetSummary[]): Report {
  const rows = sets.map(({ name, ruleset }) => [left(name), centre(RULESET_NAMES[ruleset])]);
  return { lines: layOutTable([[left('Filename'), centre('Ruleset')], ...rows], 0), json: { sets } };
}

/** What `-s`, `-t` or `-b` prints. */
export function resultsReport(line: CommandLine, set: LevelSet, results: readonly Result[]): Report {
  const lines = line.scores
    ? scoreLines(results)
    : line.times
      ? timeLines(results, set.ruleset)
      : verdictLines(results);
  return { lines, json: resultsJson(set, results) };
}

function verdictLines(results: readonly Result[]): string[] {
  const [valid, invalid] = [countOf(results, 'valid'), countOf(results, 'invalid')];
  if (valid + invalid === 0) return ['No solutions were found.'];
  return [
    ...results
      .filter(({ status }) => status === 'invalid')
      .map(({ level }) => `Solution for level ${level.number} is invalid`),
    `  Valid solutions:${String(valid).padStart(4)}`,
    `Invalid solutions:${String(invalid).padStart(4)}`,
  ];
}

function scoreLines(results: readonly Result[]): string[] {
  const listed = results.slice(0, results.findLastIndex(({ status }) => status !== 'locked') + 1);
  const rows = [
    [right('Level'), left('Name'), right('Base'), right('Bonus'), right('Score')],
    ...listed.map(scoreRow),
    [left('Total Score', 2), right(withCommas(totalScore(results)), 3)],
  ];
  return layOutTable(rows, NAME_COLUMN);
}

function scoreRow(result: Result): Row {
  const { level, status } = result;
  const score = scoreIn(result);
  if (status === 'invalid') return [...solvedLevelCells(level), centre(FAILED, 3)];
  if (!score) return [right(String(level.number)), left(status === 'locked' ? '' : level.title, 4)];
  const bonus = level.timeLimit === 0 ? NOT_APPLICABLE : withCommas(score.bonus);
  return [...solvedLevelCells(level), right(withCommas(score.base)), right(bonus), right(withCommas(score.total))];
}

function timeLines(results: readonly Result[], ruleset: Ruleset): string[] {
  const rows = results
    .filter(({ status }) => status !== 'locked' && status !== 'unsolved')
    .map(({ level, ticks }) => [
      ...solvedLevelCells(level),
      right(level.timeLimit === 0 ? NOT_APPLICABLE : String(level.timeLimit)),
      ticks === undefined ? centre(FAILED) : right(`${secondsLeft(level, ticks)} - .${fraction(ticks, ruleset)}`),
    ]);
  return layOutTable([[right('Level'), left('Name'), right('Time'), right('Solution')], ...rows], NAME_COLUMN);
}

/** The part of its last second that a solution used: in tenths under MS, and hundredths under Lynx. */
function fraction(ticks: number, ruleset: Ruleset): string {
  const hundredths = String((ticks % TICKS_PER_SECOND) * (100 / TICKS_PER_SECOND)).padStart(2, '0');
  return ruleset === 'ms' ? hundredths[0] : hundredths;
}

function solvedLevelCells({ number, title }: Level): Row {
  return [right(String(number)), left(title.slice(0, LONGEST_SOLVED_TITLE))];
}

/** The JSON for `-b`, `-s` and `-t`, which is the same for all three since they show parts of the same facts. */
function resultsJson({ name, ruleset }: LevelSet, results: readonly Result[]): unknown {
  const levels = results.map((result) => {
    const { level, status, ticks } = result;
    return {
      number: level.number,
      title: status === 'locked' ? null : level.title,
      timeLimit: level.timeLimit || null,
      status,
      ticks: ticks ?? null,
      secondsLeft: ticks === undefined ? null : secondsLeft(level, ticks),
      score: scoreIn(result) ?? null,
    };
  });
  const [valid, invalid] = [countOf(results, 'valid'), countOf(results, 'invalid')];
  return { set: name, ruleset, valid, invalid, totalScore: totalScore(results), levels };
}

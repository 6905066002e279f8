/** What some tests need from outside the repository. They are skipped without it, except in CI, where they fail. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { configureLevelSet, type LevelSet, readConfiguration, readLevelSet } from '../../../src/games/tworld/index.ts';

export const ROOT = join(import.meta.dirname, '../../..');

/** The community's level packs and solutions, which are not ours to ship. */
export const PACKS = join(ROOT, '../shared/tile-world');
export const PACK_NAMES = ['CCLP1-lynx', 'CCLP1-ms', 'CCLP2-ms', 'CCLP3-lynx', 'CCLP3-ms', 'CCLXP2-lynx'];

const TWORLD = '/usr/games/tworld';
export const TWORLD_FILES = '/usr/share/games/tworld';

const isCi = process.env.CI === 'true';
export const lacksPacks = !isCi && !existsSync(PACKS);
export const lacksTworld = !isCi && !existsSync(TWORLD);

export function packFile(path: string): Uint8Array {
  return new Uint8Array(readFileSync(join(PACKS, path)));
}

export function packSet(name: string): LevelSet {
  const configuration = readConfiguration(packFile(`sets/${name}.dac`), `${name}.dac`);
  return configureLevelSet(readLevelSet(packFile(`data/${configuration.dataFiles[0]}`)), configuration);
}

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Debian's Tile World 1.3.2, read-only. */
export function runTworld(args: string[], cwd: string): Run {
  const { status, stdout, stderr, error } = spawnSync(TWORLD, ['-r', ...args], { cwd, encoding: 'utf8' });
  if (error) throw error;
  return { status, stdout, stderr };
}

/** A folder that lasts as long as the calling test file. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'overscan-test-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

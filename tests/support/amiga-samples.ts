import { existsSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../../shared/samples/amiga/', import.meta.url);

/** Real Amiga files are other people's work, so they lie beside the project. Tests of them are skipped without, except in CI. */
export const hasSamples = process.env.CI === 'true' || existsSync(FOLDER);

export const sample = (path) => new Uint8Array(readFileSync(new URL(path, FOLDER)));

import { license, version } from '../../package.json';

export const VERSION: string = version;

/** The package's licence, as an SPDX expression. */
export const LICENCE: string = license;

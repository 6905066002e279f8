import { license, version } from '../../package.json';

export const VERSION: string = version;

/** An SPDX expression. */
export const LICENCE: string = license;

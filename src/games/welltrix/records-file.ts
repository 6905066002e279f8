/** It stands alone, since both the manifest and the rules name it. */
export const RECORDS_FILE = 'WellTrix.records.replays';

/** The figures that a sample for Paula must fit. They are apart from the chip, which loads only when sound is wanted. */

export const PAULA_NTSC_CLOCK_HZ = 3_579_545;
export const FULL_VOLUME = 64;
/** The shortest period at which memory can keep a voice fed. */
export const SHORTEST_PERIOD = 124;
/** The most samples that a voice's length register can count. */
export const LONGEST_BUFFER = 131_072;

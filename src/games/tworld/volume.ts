/** The top of the player's volume scale, which starts at 0. */
export const FULL_VOLUME = 10;

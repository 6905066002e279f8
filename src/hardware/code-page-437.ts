/** The IBM PC's character set, in ROM order. Codes below 20h are the pictures that video memory shows for them. */
export const CODE_PAGE_437 =
  '\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼' +
  ' !"#$%&\'()*+,-./0123456789:;<=>?' +
  '@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_' +
  '`abcdefghijklmnopqrstuvwxyz{|}~⌂' +
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ' +
  'áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀' +
  'αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

const CODES = new Map(Array.from(CODE_PAGE_437, (character, code) => [character, code]));

/** Characters that Unicode does not decompose, each followed by the one that stands in for it. */
const STAND_INS = new Map(
  `ŁL łl ØO øo ĐD đd ÐD ðd ıi ŒO œo ÞP þp ‘' ’' “" ”" –- —- ×x βß μµ`.split(' ').map((pair) => [pair[0], pair[1]]),
);

/** The ROM code for a character: its own, or else that of the letter without its accent, or else `?`. */
export function romCode(character: string): number {
  return CODES.get(character) ?? CODES.get(STAND_INS.get(character) ?? character.normalize('NFKD')[0]) ?? 0x3f;
}

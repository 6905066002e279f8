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

/** The Amiga's ISO 8859-1. It has no pictures below 20h, so it borrows the PC's, for arrows. */
export const AMIGA_CHARACTERS = Array.from({ length: 256 }, (_, code) =>
  code < 0x20 ? CODE_PAGE_437[code] : String.fromCharCode(code),
).join('');

/** Characters that Unicode does not decompose, each followed by the one that stands in for it. */
const STAND_INS = new Map(
  `ŁL łl ØO øo ĐD đd ÐD ðd ıi ŒO œo ÞP þp ‘' ’' “" ”" –- —- ×x βß μµ`.split(' ').map((pair) => [pair[0], pair[1]]),
);

/** Gives a character's code in a set: its own, or else that of the letter without its accent, or else `?`. */
export function encoderFor(characters: string): (character: string) => number {
  const codes = new Map(Array.from(characters, (character, code) => [character, code]));
  return (character) =>
    codes.get(character) ?? codes.get(STAND_INS.get(character) ?? character.normalize('NFKD')[0]) ?? 0x3f;
}

/** The telephone codings of ITU-T G.711. A byte is a sign, a 3-bit exponent and a 4-bit mantissa. Levels have 16 bits. */

export function aLawLevel(byte: number): number {
  const code = byte ^ 0x55;
  const [exponent, mantissa] = [(code >> 4) & 7, ((code & 15) << 4) + 8];
  const size = exponent === 0 ? mantissa : (mantissa + 0x100) << (exponent - 1);
  return code & 0x80 ? size : -size;
}

const MU_LAW_BIAS = 0x84;

export function muLawLevel(byte: number): number {
  const code = ~byte;
  const size = ((((code & 15) << 3) + MU_LAW_BIAS) << ((code >> 4) & 7)) - MU_LAW_BIAS;
  return code & 0x80 ? -size : size;
}

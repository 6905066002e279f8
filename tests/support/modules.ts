/** Makes module files for tests, without any of the code under test. */

/** 32 samples of a sine, at half of full scale. */
export const SINE = Array.from({ length: 32 }, (_, at) => Math.round(64 * Math.sin((Math.PI * at) / 16)));

const ascii = (text, length) => Array.from({ length }, (_, at) => text.charCodeAt(at) || 0);
const word = (bytes) => [bytes >> 9, (bytes >> 1) & 255];

/** A cell is `[period, sample, effect]`, with the effect as a number such as 0x488. */
function cellBytes([period = 0, sample = 0, effect = 0] = []) {
  return [(sample & 16) | (period >> 8), period & 255, ((sample & 15) << 4) | (effect >> 8), effect & 255];
}

/** A pattern is a list of rows, and a row a list of cells. Without a `signature`, the file has 15 samples. */
export function moduleFile(
  patterns,
  { samples = [{}], orders = [...patterns.keys()], signature = 'M.K.', tempo = 0 } = {},
) {
  const full = samples.map((sample) => ({ data: SINE, volume: 32, finetune: 0, loop: [0, 32], ...sample }));
  const heads = Array.from({ length: signature ? 31 : 15 }, (_, slot) => {
    const { data, volume, finetune, loop } = full[slot] ?? { data: [], volume: 0, finetune: 0, loop: [0, 2] };
    return [...ascii('', 22), ...word(data.length), finetune & 15, volume, ...loop.flatMap(word)];
  });
  const cells = patterns.flatMap((rows) => Array.from({ length: 256 }, (_, at) => cellBytes(rows[at >> 2]?.[at & 3])));
  return Uint8Array.from([
    ...ascii('Test tune', 20),
    ...heads.flat(),
    orders.length,
    tempo,
    ...Array.from({ length: 128 }, (_, at) => orders[at] ?? 0),
    ...ascii(signature, signature.length),
    ...cells.flat(),
    ...full.flatMap(({ data }) => data),
  ]);
}

/** One note that never ends, on that channel. */
export function droneFile(channel = 0, options = {}) {
  return moduleFile([[Array.from({ length: 4 }, (_, at) => (at === channel ? [428, 1] : []))]], options);
}

import { readLevelText } from '../../src/games/tworld/index.ts';
import { datFile, field, latin1, levelRecord, u16 } from '../tworld/support/files.ts';

/** A level from settings and a map, which the reader centres. */
export const levelOf = (map, settings = '') =>
  readLevelText(`title: Trial\npassword: ABCD\n${settings}\n${map.join('\n')}`);

export const at = (x, y) => y * 32 + x;

export const parts = ({ record: _record, damage: _damage, id: _id, ...level }) => level;

const ODD_FIELDS = [
  ...field(7, [...latin1('old'), 0]),
  ...field(77, [1, 2, 3]),
  ...field(1, u16(55)),
  ...field(8, [...latin1('P001'), 0]),
  ...field(7, [...latin1('Gr\xfc\xdf \x80\r\n'), 0, 9, 9]),
  ...field(5, []),
  ...field(4, [1, 7, 0, 0, 40, 0, 2, 0, 5, 6, 2, 0, 0, 0, 3, 0, 32, 0, 0, 0]),
  ...field(10, [9, 9, 50, 1, 3, 3, 8]),
  99,
];

/** Files with each irregularity that the format allows. */
export const IRREGULAR = {
  fields: datFile([levelRecord({ fields: ODD_FIELDS }), levelRecord({ number: 7, mapFormat: 0 })]),
  layers: datFile(
    [levelRecord({ upper: [0xff, 1, 0x6e, 0xff, 0, 3, 0x80, 0xff, 2, 0xff], lower: [0, 0, 0, 0, 0, 0xff] })],
    'lynx',
  ),
  'an unreadable level': datFile([
    levelRecord({ password: 'AB' }),
    levelRecord({ number: 2 }),
    [1, 2],
    levelRecord({ number: 4 }),
  ]),
  'bytes after the end': Uint8Array.from([...datFile([levelRecord()]), 0x1a, 0, 0]),
  'missing levels': datFile([levelRecord()], 'ms', 9),
  'a level cut short': datFile([levelRecord(), levelRecord({ number: 2 })]).slice(0, -5),
  'a wrong length of fields': datFile([[...levelRecord(), ...field(9, [65, 0]), 7, 200, 66]]),
};

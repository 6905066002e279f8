import { icon } from '../../browser/buttons.ts';
import type { CharacterRom } from '../../hardware/character-rom.ts';

/** Text in a character ROM's own dots, stretched to whatever box the style sheet gives it. */
export function romLettering(text: string, rom: CharacterRom): SVGElement {
  let path = '';
  Array.from(text).forEach((character, at) => {
    for (let y = 0; y < rom.height; y++) {
      const dots = rom.bytes[rom.codeOf(character) * rom.height + y];
      for (let x = 0; x < 8; x++) if (dots & (0x80 >> x)) path += `M${8 * at + x} ${y}h1v1h-1z`;
    }
  });
  const lettering = icon(path, `0 0 ${8 * text.length} ${rom.height}`);
  lettering.setAttribute('preserveAspectRatio', 'none');
  return lettering;
}

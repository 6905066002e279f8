import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** The characters that the pages' own words use. */
const CHARACTERS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at))}\u00a0·×…’©`;
const SUBSETTING = { targetFormat: 'woff2', noLayoutClosure: true, noHinting: true } as const;
/** The rest of what the fonts have, but for two arrows, which would not match the other two. */
const OTHERS = 'U+a1-ff,U+131,U+152-153,U+2000-206f,U+20ac';

/**
 * Has a font's sheet also offer just those characters, in a file a third of the size. A browser takes the later of two
 * faces for a character that both have, so it fetches the whole font only for some other letter.
 */
export const asciiFonts: Plugin = {
  name: 'ascii-fonts',
  apply: 'build',
  async generateBundle(_, bundle) {
    const range = Array.from(CHARACTERS.slice(95), (each) => `,U+${each.charCodeAt(0).toString(16)}`).join('');
    for (const sheet of Object.values(bundle)) {
      if (sheet.type !== 'asset' || !sheet.fileName.endsWith('.css')) continue;
      let css = sheet.source.toString();
      for (const { 0: face, 1: name } of css.matchAll(/@font-face\{[^}]*url\(\.\/([^)]+\.woff2)\)[^}]*\}/g)) {
        const font = bundle[`assets/${name}`];
        if (font?.type !== 'asset') continue;
        const source = await subsetFont(Buffer.from(font.source), CHARACTERS, SUBSETTING);
        this.emitFile({ type: 'asset', fileName: `assets/ascii-${name}`, source });
        const small = face.replace(/src:[^;}]+/, `src:url(./ascii-${name});unicode-range:U+20-7e${range}`);
        css = css.replace(face, face.replace('{', `{unicode-range:${OTHERS};`) + small);
      }
      sheet.source = css;
    }
  },
};

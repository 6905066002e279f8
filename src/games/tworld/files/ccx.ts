/** A set's `.ccx` file: its story, and its levels' authors. Markup in it is only ever turned into text. */
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { Parser } from 'htmlparser2';
import { checkSize, latin1, LIMITS, messageOf } from '../../../system/index.ts';

export interface LevelStory {
  readonly author: string;
  /** Whether the level is said to work under each ruleset. It is undefined where the file does not say. */
  readonly ms?: boolean;
  readonly lynx?: boolean;
  readonly pedantic?: boolean;
  /** The pages, as plain text with an empty line between paragraphs. */
  readonly prologue: readonly string[];
  readonly epilogue: readonly string[];
}

export interface SetStory {
  /** What holds for a level that the file does not name. */
  readonly usual: LevelStory;
  /** By the levels' stored numbers. */
  readonly levels: ReadonlyMap<number, LevelStory>;
}

const BLOCKS = /^(p|div|blockquote|h[1-6]|[uod]l|table|pre|center|hr)$/;
const LINES = /^(br|li|tr|d[td])$/;
const UNSHOWN = /^(script|style|title)$/;

/** Throws an error that names the file if it is not well-formed XML with `levelset` as its root. */
export function readStory(bytes: Uint8Array, fileName = 'story file'): SetStory {
  checkSize(bytes.length, LIMITS.text, fileName);
  try {
    const { root } = parseXml(new TextDecoder(encodingOf(bytes)).decode(bytes).trimStart());
    if (root?.name !== 'levelset') throw new Error('its root is not <levelset>');
    return storyIn(root);
  } catch (error) {
    const cause = error instanceof RangeError && /stack/.test(error.message) ? 'it is nested too deeply' : undefined;
    throw new Error(`${fileName}: not a story file: ${cause ?? messageOf(error).split('\n')[0]}`, { cause: error });
  }
}

/** XML says its own encoding, by a byte-order mark or in its declaration. */
function encodingOf(bytes: Uint8Array): string {
  const start = latin1(bytes.subarray(0, 200));
  const marked = { '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' }[start.slice(0, 2)];
  return marked ?? /^<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(start)?.[1] ?? 'utf-8';
}

function storyIn(root: XmlElement): SetStory {
  const creditsOf = ({ attributes }: XmlElement): Omit<LevelStory, 'prologue' | 'epilogue'> => {
    const given = { ...root.attributes, ...attributes };
    const mark = (name: string): boolean | undefined =>
      /^(yes|no)$/.test(given[name]) ? given[name] === 'yes' : undefined;
    // Some authors are escaped twice.
    const author = htmlText((given.author ?? '').replaceAll('<', '&lt;'));
    return { author, ms: mark('ms'), lynx: mark('lynx'), pedantic: mark('pedantic') };
  };
  const pageText = ({ attributes, text }: XmlElement): string =>
    (attributes.format ?? root.attributes.format) === 'html' ? htmlText(text) : text.replaceAll('\t', ' ').trim();

  const levels = new Map<number, LevelStory>();
  for (const level of within(root, 'level')) {
    const number = Number(level.attributes.number);
    if (!Number.isInteger(number) || number < 1) continue;
    const pages = (name: 'prologue' | 'epilogue'): readonly string[] => {
      const part = within(level, name).at(0);
      return part ? within(part, 'page').map(pageText) : (levels.get(number)?.[name] ?? []);
    };
    levels.set(number, { ...creditsOf(level), prologue: pages('prologue'), epilogue: pages('epilogue') });
  }
  return { usual: { ...creditsOf(root), prologue: [], epilogue: [] }, levels };
}

/** The elements of a name at any depth. Those inside one of them are its own text, so no text is ever read twice. */
function within({ children }: XmlElement, name: string): XmlElement[] {
  const elements = children.filter((child) => child instanceof XmlElement);
  return elements.flatMap((element) => (element.name === name ? element : within(element, name)));
}

function htmlText(html: string): string {
  let text = '';
  let unshown = 0;
  const parser = new Parser({
    onopentagname(name) {
      if (UNSHOWN.test(name)) unshown++;
      text += BLOCKS.test(name) ? '\n\n' : LINES.test(name) ? '\n' : '';
    },
    onclosetag(name) {
      if (UNSHOWN.test(name)) unshown--;
      if (BLOCKS.test(name)) text += '\n\n';
    },
    ontext: (words) => void (text += unshown > 0 ? '' : words.replace(/\s+/g, ' ')),
  });
  parser.end(html);
  return text
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

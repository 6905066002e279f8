/** A set's story: the file that a `.dac` names with `messages`. */
import { readLegacyLines } from '../../../system/index.ts';

/** The text by level number: negative for arriving at that level unsolved, and positive for winning it. */
export type Story = ReadonlyMap<number, string>;

/** Reads a story, whose paragraphs are an empty line apart. Throws an error that names the file if it is not text. */
export function readMessages(fileName: string, bytes: Uint8Array): Story {
  const story = new Map<number, string>();
  let key: number | undefined;
  let joint = '';
  for (const line of readLegacyLines(fileName, bytes)) {
    const text = line.trim();
    const heading = /^\[\s*([-+]?\d+)\s*\]$/.exec(text);
    const isBetweenParagraphs = joint === '' || joint === '\n\n';
    if (heading) {
      key = Number(heading[1]) || -1;
      joint = '';
    } else if (text === '') {
      joint &&= '\n\n';
    } else if (key !== undefined && !(isBetweenParagraphs && text.startsWith('#'))) {
      const earlier = story.get(key);
      story.set(key, earlier ? earlier + (joint || '\n\n') + text : text);
      joint = line.endsWith('  ') ? '\n' : ' ';
    }
  }
  return story;
}

import { compileLevels } from './dat-writer.ts';
import { parseLevel } from './level-text.ts';

/** Gives a copy of the `.dat` file that holds those levels, in the order of their paths. It is compiled only once. */
export function compiler(texts: Readonly<Record<string, string>>): () => Uint8Array {
  let compiled: Uint8Array | undefined;
  return () => {
    const paths = Object.keys(texts).toSorted();
    return (compiled ??= compileLevels(paths.map((path) => parseLevel(texts[path], path)))).slice();
  };
}

/** All that the core may use beyond the language itself. Browsers, workers and Node each have these. */

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}

declare class TextEncoder {
  encode(text: string): Uint8Array;
}

declare function atob(base64: string): string;
declare function structuredClone<Value>(value: Value): Value;

/** Vite replaces this call by the files that it names. */
interface ImportMeta {
  glob<Module>(
    patterns: string | string[],
    options: { query?: string; import: string; eager: true },
  ): Record<string, Module>;
}

/** A module bundled into one script by the `worklet` plugin in vite.config.ts. */
declare module '*?worklet' {
  const code: string;
  export default code;
}

/** gifenc has no types. Its main file is CommonJS, from which Node can import no names. */
declare module 'gifenc/dist/gifenc.esm.js' {
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8ClampedArray, colours: number): number[][];
  export function applyPalette(rgba: Uint8ClampedArray, palette: number[][]): Uint8Array;
}

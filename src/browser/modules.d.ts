/** A module bundled into one script by the `worklet` plugin in vite.config.ts. */
declare module '*?worklet' {
  const code: string;
  export default code;
}

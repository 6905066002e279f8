/** Sets a canvas's size only if it differs, since setting it clears the canvas and takes new memory. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export function sized(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  resize(canvas, width, height);
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('This browser cannot draw on a 2D canvas');
  return context;
}

/** Frees a WebGL context. A page may have only sixteen, and one that is merely abandoned still counts. */
export function releaseContext(gl: WebGLRenderingContext): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}

import { vi } from 'vitest';

/** Stands in for the browser's frames. Returns a function that gives so many, each of so many milliseconds. */
export function fakeFrames() {
  const waiting = new Map();
  let [nowMs, requests] = [0, 0];
  vi.spyOn(window, 'requestAnimationFrame').mockImplementation(
    (callback) => waiting.set(++requests, callback) && requests,
  );
  vi.spyOn(window, 'cancelAnimationFrame').mockImplementation((request) => waiting.delete(request));
  const give = (count, ms, eachFrame = () => {}) => {
    for (let frame = 0; frame < count; frame++) {
      eachFrame(frame);
      nowMs += ms;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(nowMs);
    }
  };
  return Object.assign(give, { waiting });
}

export function nameGpu(name) {
  const { getParameter } = Object.getOwnPropertyDescriptors(WebGLRenderingContext.prototype);
  const UNMASKED_RENDERER = 0x9246;
  vi.spyOn(WebGLRenderingContext.prototype, 'getParameter').mockImplementation(function (parameter) {
    return parameter === UNMASKED_RENDERER ? name : getParameter.value.call(this, parameter);
  });
}

import { windowOf } from '../dom.ts';

/** The list is empty where the browser refuses to give it: on plain http, or in a frame that may not use gamepads. */
export function connectedGamepads(host: Element): Gamepad[] {
  try {
    return windowOf(host)
      .navigator.getGamepads()
      .filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    return [];
  }
}

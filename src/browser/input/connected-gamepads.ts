/** None where the browser refuses to say: on plain http, or in a frame that is not allowed them. */
export function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    return [];
  }
}

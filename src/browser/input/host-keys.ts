import type { Key } from '../../system/keys.ts';
import { MONITOR_CHOICES, type MonitorChoice } from '../display/monitors.ts';
import type { InputHost } from './input-host.ts';

/** F2, F3 and F4 belong to the element, so a game never sees them. Returns whether the key was one of those. */
export function handleHostKey(
  { name, shift, ctrl, alt, repeat }: Key,
  inputHost: InputHost,
  monitor: MonitorChoice,
): boolean {
  if (!inputHost.machine || ctrl || alt || !/^F[234]$/.test(name)) return false;
  if (repeat) return true;
  const step = shift ? -1 : 1;
  if (name === 'F2') {
    inputHost.stepMode(step);
  } else if (name === 'F3') {
    inputHost.showCommands();
  } else {
    inputHost.choose({
      monitor: MONITOR_CHOICES.at((MONITOR_CHOICES.indexOf(monitor) + step) % MONITOR_CHOICES.length),
    });
  }
  return true;
}

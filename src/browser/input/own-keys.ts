import type { Key } from '../../system/keys.ts';
import { MONITOR_CHOICES, type MonitorChoice } from '../display/monitors.ts';
import type { Seat } from './seat.ts';

/** F2, F3 and F4 belong to the element, so a game never sees them. Returns whether it was one of those. */
export function obeyOwnKey({ name, shift, ctrl, alt, repeat }: Key, seat: Seat, monitor: MonitorChoice): boolean {
  const { machine } = seat;
  if (!machine || ctrl || alt || !/^F[234]$/.test(name)) return false;
  if (repeat) return true;
  const step = shift ? -1 : 1;
  if (name === 'F2') {
    machine.stepMode(step);
    seat.choose({ mode: machine.mode });
  } else if (name === 'F3') {
    seat.showCommands();
  } else {
    seat.choose({ monitor: MONITOR_CHOICES.at((MONITOR_CHOICES.indexOf(monitor) + step) % MONITOR_CHOICES.length) });
  }
  return true;
}

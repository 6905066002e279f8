import type { Key } from '../../system/keys.ts';
import { isMenuPad } from '../../system/pad.ts';
import { MONITOR_CHOICES, type MonitorChoice } from '../display/monitors.ts';
import type { InputHost } from './input-host.ts';

/**
 * F2, F3 and F4 belong to the element, so a game never sees them. So does F8, unless the player has given it a command.
 * Returns whether the key was one of those.
 */
export function handleHostKey(key: Key, inputHost: InputHost, monitor: MonitorChoice): boolean {
  const [{ name, shift, ctrl, alt, repeat }, { machine }] = [key, inputHost];
  if (!machine || ctrl || alt || !/^F[2348]$/.test(name)) return false;
  if (name === 'F8' && machine.keymap.resolve(key).command) return false;
  if (repeat) return true;
  const screen = inputHost.standIn?.screen() ?? inputHost;
  if (screen !== inputHost && /F[24]/.test(name)) return screen.keyDown(key);
  const step = shift ? -1 : 1;
  if (name === 'F2') {
    inputHost.stepMode(step);
  } else if (name !== 'F4') {
    inputHost.openSheet(name === 'F3' ? 'commands' : 'replays');
  } else {
    inputHost.choose({
      monitor: MONITOR_CHOICES.at((MONITOR_CHOICES.indexOf(monitor) + step) % MONITOR_CHOICES.length),
    });
  }
  return true;
}

/** Gives Esc to the game, or leaves the full screen. Returns whether the key was taken. */
export function handleEscape(key: Key, inputHost: InputHost): boolean {
  const [before, textBefore] = [inputHost.machine?.status, inputHost.text()];
  const give = (): boolean => inputHost.input({ type: 'key-down', key });
  // A kiosk's visitor may not leave the full screen.
  if (inputHost.element.matches(':fullscreen') && !inputHost.machine?.system?.kiosk) {
    // An Esc that is meant to leave the full screen must not end a game, so only a menu or a prompt gets it.
    const isTaken = (before?.wantsText || isMenuPad(before?.pad)) && give();
    if (!isTaken && !key.repeat) inputHost.toggleFullScreen();
    return true;
  }
  const isTaken = give();
  const hasEndedGame = before?.inProgress && !before.wantsText && !inputHost.machine?.status.inProgress;
  // Esc and then Tab moves the focus on, unless the Esc only closed a menu or a window.
  if (!key.repeat) inputHost.ui.keepsTab = isTaken && inputHost.text() !== textBefore && !hasEndedGame;
  return isTaken;
}

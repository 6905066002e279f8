/** What the toolbar and the sheet of commands can do that no key does. */
import { messageOf } from '../../system/errors.ts';
import { attributeOf } from '../attributes.ts';
import { mentionSilentMode } from '../audio/silent-mode.ts';
import type { FeatureHost } from '../feature.ts';
import { downloadPng } from './download-png.ts';

/** Whether the player may open the list of replays. */
export function hasReplays({ owner: { element, runner } }: FeatureHost): boolean {
  return !attributeOf(element, 'kiosk') && !attributeOf(element, 'replay') && runner.game?.loadReplays !== undefined;
}

export function savePicture(given: FeatureHost, of: 'pixels' | 'monitor'): void {
  const host = given.standIn?.screen() ?? given;
  const [{ monitorView, settings }, { machine }] = [host, host.runner];
  if (!monitorView || !machine) return;
  const name = `${host.owner.settings.game}-${machine.mode}`;
  const saving =
    of === 'pixels'
      ? downloadPng(host.picture(), name)
      : downloadPng(monitorView.photograph(), `${name}-${settings.values.monitor}`);
  saving.catch((error: unknown) => host.report(`Could not save the picture: ${messageOf(error)}`));
}

export function toggleMonochrome(host: FeatureHost): void {
  host.runner.withMachine((machine) => (machine.monochrome = !machine.monochrome));
  host.run(0);
}

export function toggleMusic(host: FeatureHost): void {
  const { owner } = host;
  const music = !owner.settings.values.music;
  owner.choose({ music });
  if (!music) return;
  if (owner.runner.machine?.status.isSilent) host.ui.inform("The music will play once the game's own sound is on.");
  else mentionSilentMode(host, true);
}

/** Turns the music on, with the module at a path or else with the next tune. */
export function playTune({ owner }: FeatureHost, path?: string): void {
  owner.choose({ music: true });
  void owner.features.load('music').then((music) => music?.open?.(path));
}

export function togglePause(host: FeatureHost): void {
  const { held, status, front } = host.runner.machine ?? {};
  // A demo or a replay does not stop when the focus goes.
  if (!held && !status?.paused) return front ? host.hold(true) : host.focusLost();
  host.hold(false);
  host.ui.focus();
}

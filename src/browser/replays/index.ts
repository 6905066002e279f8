/** Replays in the page: the offer at the end of a game, and the viewer's bar. */
import { manifestOf } from '../../games/manifests.ts';
import { messageOf } from '../../system/errors.ts';
import type { Machine } from '../../system/machine.ts';
import { Viewer } from '../../system/replay/viewer.ts';
import { attributeOf } from '../attributes.ts';
import { windowOf } from '../dom.ts';
import type { Feature, FeatureHost } from '../feature.ts';
import { Offer } from './offer.ts';
import styles from './replays.css?inline';
import { HASH, sharing } from './sharing.ts';
import { ViewerBar } from './viewer-bar.ts';

class Replays implements Feature {
  readonly #host: FeatureHost;
  readonly #offer: Offer;
  readonly #bar: ViewerBar;
  #viewer: Viewer | undefined;
  /** The last replay to have been offered, and the last hash of the page's address to have been looked at. */
  #offered: string | undefined;
  #hash = '';

  constructor(host: FeatureHost, signal: AbortSignal) {
    const share = sharing(host);
    this.#host = host;
    this.#offer = new Offer((replay) => this.open(replay), share, host.ui);
    this.#bar = new ViewerBar(host, share);
    host.ui.adopt(styles);
    host.ui.stage.after(this.#offer.element, this.#bar.element);
    signal.addEventListener('abort', () => {
      this.#bar.show(undefined);
      for (const part of [this.#offer, this.#bar]) part.element.remove();
    });
  }

  open(replay = ''): void {
    const { runner } = this.#host;
    const [{ game, machine }, system] = [runner, runner.machine?.system];
    if (!game || !machine || !system) return;
    this.#host.ui.focus();
    const opening = Viewer.open(game, system, replay).then(
      (viewer) => (machine.front = viewer),
      (error: unknown) => this.#host.report(messageOf(error)),
    );
    system.inBackground(opening.then(() => this.#host.run(0)));
  }

  update(machine: Machine): void {
    const { element, runner } = this.#host;
    const viewer = machine.front instanceof Viewer ? machine.front : undefined;
    const isThePages = attributeOf(element, 'replay') !== '';
    if (viewer !== this.#viewer) this.#adopt(machine, viewer);
    if (viewer) viewer.loops = attributeOf(element, 'loop') && isThePages;
    this.#bar.show(viewer, isThePages);

    const { lastReplay } = runner;
    // Swipes play a game only while it is under way, so they tell when the player has gone on to the next.
    const hasMovedOn = machine.status.pad?.takesSwipes === true || !lastReplay;
    if (lastReplay !== this.#offered || hasMovedOn) this.#offer.replay = hasMovedOn ? undefined : lastReplay;
    this.#offered = lastReplay;
    const isKiosk = machine.system?.kiosk === true;
    this.#offer.element.hidden = !this.#offer.replay || machine.front !== undefined || isKiosk;
    if (runner.isStarted && !isKiosk && !isThePages) this.#followHash();
  }

  #adopt(machine: Machine, viewer: Viewer | undefined): void {
    const host = this.#host;
    const [{ element }, game] = [host, host.runner.game?.id];
    this.#viewer = viewer;
    host.hush();
    if (!viewer) return;
    const { score, outcome } = viewer.result;
    viewer.onEnd = () => host.send('replay-end', { game, score, outcome });
    if (attributeOf(element, 'loop') && host.prefersReducedMotion) viewer.paused = true;
    if (!attributeOf(element, 'replay')) {
      viewer.onClose = () => {
        machine.front = undefined;
        this.#forgetHash(viewer);
      };
    } else if (attributeOf(element, 'controls') && !machine.system?.kiosk) {
      viewer.onClose = () => {
        element.setAttribute('game', game!);
        element.removeAttribute('replay');
      };
    }
    const hasRivals = game && manifestOf(game).recordsFile;
    if (viewer.onClose && hasRivals) viewer.onRival = () => void this.#playAgainst(viewer);
  }

  /** Closing the page's own replay starts the game afresh, and it may then take up a game that was saved. */
  async #playAgainst({ onClose, replay }: Viewer): Promise<void> {
    const { runner, ui } = this.#host;
    onClose!();
    const { machine } = await runner.started();
    // A demo that waits for a key would hide the game.
    if (machine.front) runner.input({ type: 'press', command: 'close', source: 'Viewer' });
    if (machine.status.inProgress)
      ui.inform('You have a game in play. After it, these pieces are among the challenges.');
    runner.input({ type: 'rival', replay });
    await runner.saved();
    this.#host.run(0);
  }

  /** A link to a page with an embed has its replay in the hash, for whichever element has that game. */
  #followHash(): void {
    const { element, runner } = this.#host;
    const { hash } = windowOf(element).location;
    if (hash === this.#hash || !runner.game) return;
    this.#hash = hash;
    if (!hash.startsWith(HASH) || hash.split('.')[1] !== runner.game.id) return;
    element.scrollIntoView({ block: 'nearest' });
    this.open(hash.slice(HASH.length));
  }

  #forgetHash({ replay }: Viewer): void {
    const { location, history } = windowOf(this.#host.element);
    if (location.hash === HASH + replay) history.replaceState(history.state, '', location.href.replace(/#.*/, ''));
  }
}

export function start(host: FeatureHost, signal: AbortSignal): Feature {
  return new Replays(host, signal);
}

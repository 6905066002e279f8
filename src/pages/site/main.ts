import { attributesInAddress, replayAddress } from '../../browser/address.ts';
import { ATTRIBUTE_NAMES, readAttribute } from '../../browser/attributes.ts';
import { mount } from '../../browser/index.ts';
import { latestGame } from '../../browser/runner/saved-games.ts';
import { wantsDemo } from './address-bar.ts';
import { byId } from './page.ts';
import { surround } from './surround.ts';

async function openSite(): Promise<void> {
  const linked = attributesInAddress(ATTRIBUTE_NAMES);
  const namesGame = ['game', 'args', 'files', 'replay'].some((name) => name in linked);
  const latest = namesGame ? undefined : await latestGame(readAttribute('storage', String(linked.storage ?? '')));
  const game = mount(byId('monitor'), { controls: true, autosave: true, demo: wantsDemo(), ...linked, ...latest });
  game.replayLink = (replay) => replayAddress(game, replay);
  document.body.classList.toggle('kiosk', Boolean(game.kiosk));
  surround(game);
}

// With a top-level await, the bundler would leave the page in dozens of small chunks.
void openSite();

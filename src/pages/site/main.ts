import { attributesInAddress } from '../../browser/address.ts';
import { ATTRIBUTE_NAMES, readAttribute } from '../../browser/attributes.ts';
import { mount } from '../../browser/index.ts';
import { latestGame } from '../../browser/runner/saved-games.ts';
import { byId } from './page.ts';
import { surround } from './surround.ts';

async function openSite(): Promise<void> {
  const linked = attributesInAddress(ATTRIBUTE_NAMES);
  const namesGame = ['game', 'args', 'files'].some((name) => name in linked);
  const latest = namesGame ? undefined : await latestGame(readAttribute('storage', String(linked.storage ?? '')));
  surround(mount(byId('monitor'), { controls: true, autosave: true, ...linked, ...latest }));
}

// With a top-level await, the bundler would leave the page in dozens of small chunks.
void openSite();

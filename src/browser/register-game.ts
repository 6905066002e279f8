/** Adds someone else's game to the registry, and starts the elements that have been waiting for it. */
import { addGame, GAME_IDS, type GameManifest } from '../games/registry.ts';
import { gameNamedBy } from './attributes.ts';

/** The elements that name an unknown game, each with the function that starts it afresh. */
const waiting = new Map<Element, () => void>();

export function register(manifest: GameManifest): void {
  addGame(manifest);
  for (const [host, start] of waiting) if (gameNamedBy(host) === manifest.id) start();
}

/**
 * Whether an element should put off its start. While the page loads, a later script may yet register its game. After
 * that it starts and shows the error, and is still started afresh if the game comes.
 */
export function waitsForGame(host: Element, start: () => void): boolean {
  const id = gameNamedBy(host);
  waiting.delete(host);
  if (!id || GAME_IDS.includes(id)) return false;
  waiting.set(host, start);
  addEventListener('load', () => waiting.get(host)?.());
  return document.readyState !== 'complete';
}

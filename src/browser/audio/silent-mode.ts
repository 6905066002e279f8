/** An iPhone in silent mode mutes all Web Audio, and no page can tell that it has. So the player is given a hint. */
import type { FeatureHost } from '../feature.ts';
import { LocalRecord } from '../local-record.ts';

const HINT = 'No sound? An iPhone in silent mode mutes games. Turn silent mode off to hear this one.';

const RECORD = new LocalRecord<{ version: number; silentMode?: boolean }>('hints', () => true, { version: 1 });

/** Gives the hint on an iPhone: whenever the player asks for sound, and otherwise only once. */
export function mentionSilentMode({ owner: { element }, ui }: FeatureHost, isAskedFor: boolean): void {
  if (!/iPhone/.test(navigator.userAgent) || (!isAskedFor && RECORD.read(element)?.silentMode)) return;
  RECORD.update(element, (hints) => ({ ...hints, silentMode: true }));
  ui.inform(HINT);
}

/** The element's interface, for a parent page that cannot reach into the frame. docs/embedding.md has the messages. */
import { OverscanGame, type OverscanEvents } from '../../browser/index.ts';
import { messageOf } from '../../system/errors.ts';

const EVENTS: readonly (keyof OverscanEvents)[] = [
  'overscan-mode',
  'overscan-picture',
  'overscan-score',
  'overscan-end',
  'overscan-record',
  'overscan-replay-end',
  'overscan-exit',
  'overscan-bindings',
  'overscan-disk',
  'overscan-files',
  'overscan-error',
];

/** What a parent may call. Any page can be the parent, so none reaches the saved disk, its guard or `choose`. */
function membersOf(game: OverscanGame): Map<string, (...args: never[]) => unknown> {
  const attribute = (name: string, barred: readonly string[] = []): string => {
    if (OverscanGame.observedAttributes.includes(name) && !barred.includes(name)) return name;
    throw new Error(`${name} is not an attribute that a message can reach`);
  };
  return new Map(
    Object.entries({
      get: (name: string): unknown => Reflect.get(game, attribute(name)),
      set: (name: string, value: unknown) => void Reflect.set(game, attribute(name, ['storage', 'guarded']), value),
      ready: () => game.ready,
      restart: () => game.restart(),
      advance: (ms: number) => game.advance(ms),
      screenshot: () => game.screenshot(),
      text: () => game.text(),
      press: (command: string) => game.press(command),
      hold: (command: string) => game.hold(command),
      release: (command: string) => game.release(command),
      state: () => game.state(),
      hardware: () => game.hardware(),
      pause: () => game.pause(),
      resume: () => game.resume(),
      ...(game.storage === 'none' && game.disk),
    }),
  );
}

export function talkToParent(game: OverscanGame): void {
  for (const type of EVENTS) game.addEventListener(type, ({ detail }) => parent.postMessage({ type, detail }, '*'));

  const members = membersOf(game);
  async function call(name: string, args: never[] = []): Promise<unknown> {
    const member = members.get(name);
    if (!member) throw new Error(`${name} cannot be called: use ${[...members.keys()].join(', ')}`);
    return member(...args);
  }
  addEventListener('message', ({ source, data, ports: [port] }) => {
    if (source !== parent || data?.type !== 'overscan-call') return;
    call(data.name, data.args).then(
      (result) => port?.postMessage({ result }),
      (error: unknown) => port?.postMessage({ error: messageOf(error) }),
    );
  });
}

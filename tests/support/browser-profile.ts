/** A browser's storage and locks, and tabs that run games on them, without a page. */
import { vi } from 'vitest';
import { Runner } from '../../src/browser/runner/runner.ts';
import { memoryStore, openDisk } from '../../src/system/disk.ts';
import { namedKey } from '../../src/system/keys.ts';

/** Its items are its own properties, as a real one's are. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Nothing here ever waits for a lock, since one tab acts at a time. */
function fakeLocks() {
  const held = new Set();
  return {
    async request(name, _options, use) {
      if (held.has(name)) return use(null);
      held.add(name);
      await use({ name });
      return void held.delete(name);
    },
  };
}

/** Stubs the globals that autosave uses, so the caller must `vi.unstubAllGlobals()`. */
export function browserProfile() {
  const store = memoryStore();
  const errors = [];
  vi.stubGlobal('localStorage', new FakeStorage());
  vi.stubGlobal('navigator', { locks: fakeLocks() });

  function newTab() {
    const session = new FakeStorage();
    let runner, address;
    const tab = {
      /** Makes this the tab whose `sessionStorage` the code sees. */
      activate: () => (vi.stubGlobal('sessionStorage', session), tab),
      async go(attributes = address) {
        await tab.close();
        address = attributes;
        const hear = (event) => event.type === 'error' && errors.push(event.message);
        runner = new Runner({ hear, preload: async () => {}, prepare() {}, started() {} });
        runner.autosaves = true;
        const config = { args: '', files: '', storage: 'test', seed: 1990, guarded: true, store, ...address };
        runner.start(config, new AbortController().signal);
        await runner.ready;
        await tab.settle();
      },
      async close() {
        tab.activate();
        if (!runner) return;
        runner.input({ type: 'pause' });
        runner.save();
        runner.isAttached = false;
        await runner.saved();
      },
      async settle() {
        await runner.saved();
        runner.advance(0);
        await runner.saved();
      },
      game: () => address.game,
      state: () => runner.machine.state.program,
      status: () => runner.machine.status,
      down: (name) => runner.input({ type: 'key-down', key: namedKey(name) }),
      up: (name) => runner.input({ type: 'key-up', key: namedKey(name) }),
      press: (...names) => names.forEach((name) => [tab.down(name), tab.up(name)]),
      wait: (ms) => runner.advance(ms),
      changeDisk: (change) => runner.changeDisk(change),
    };
    return tab;
  }
  return { disk: openDisk(store), errors, newTab };
}

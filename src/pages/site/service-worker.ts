/** Keeps the whole site for use offline. Each version has its own cache, which lasts while a tab may still need it. */

// scripts/build/offline.ts fills these in.
declare const VERSION: string;
declare const FILES: readonly string[];

// TypeScript cannot load its worker types beside the DOM's, so this is what is used of them.
interface WorkerEvent {
  readonly request: Request;
  readonly data: string;
  readonly source: { postMessage(message: unknown): void };
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** How long a poor connection may hold up the page before the kept one is shown. */
const NETWORK_TIMEOUT_MS = 2500;

const { scope } = self.registration;
/** Copies of the site under other paths share the origin's caches. */
const CACHE_PREFIX = `overscan ${scope} `;
const CACHE = CACHE_PREFIX + VERSION;
const ADDRESSES = FILES.map((path) => new URL(path, scope).href);

const isPage = (url: string): boolean => [scope, `${scope}index.html`].includes(url.replace(/[?#].*/s, ''));

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(ADDRESSES.map((address) => new Request(address, { cache: 'no-cache' })));
  await self.skipWaiting();
}

const kept = (address: string, cacheName?: string): Promise<Response | undefined> =>
  caches.match(address, { cacheName, ignoreVary: true });

/** Answers for the page itself. The server comes before the cache, so that a new version shows at once. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const answer = await Promise.race([
    fresh.catch(() => undefined),
    new Promise<undefined>((giveUp) => setTimeout(giveUp, NETWORK_TIMEOUT_MS)),
  ]);
  return answer && answer.status < 400 ? answer : ((await kept(scope, CACHE)) ?? fresh);
}

/** Answers for an asset. Assets are named by their contents, so an old tab finds its own in an old cache. */
async function file(request: Request): Promise<Response> {
  return (await kept(request.url, CACHE)) ?? (await kept(request.url)) ?? fetch(request);
}

/** Call when a page of this version is open. If that page is the only one, no other version is needed any more. */
async function dropOtherVersions(): Promise<void> {
  const tabs = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isPage(url));
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET') return;
  if (isPage(url)) event.respondWith(page(event.request));
  else if (ADDRESSES.includes(url) || url.startsWith(`${scope}assets/`)) event.respondWith(file(event.request));
});
// A page sends the address of its script, and is told whether that is this version's.
self.addEventListener('message', (event) => {
  const isCurrent = ADDRESSES.includes(event.data);
  event.source.postMessage({ isCurrent });
  if (isCurrent) event.waitUntil(dropOtherVersions());
});

export {};

// Keeps one build of the site for use offline: its code from the start, and each network
// and book once it has been asked for.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const PAGE = `${FOLDER}index.html`;

// Other sites, and other copies of this one, may share the origin and so its caches.
const FAMILY = `senet ${FOLDER} `;
const CACHE = FAMILY + BUILD;

/** @param {string} hex */
const base64 = (hex) => btoa(hex.replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16))));

/** The integrity of each file, by its URL. */
const FILES = new Map(SUMS.split('\n').map((line) => [FOLDER + line.slice(66), `sha256-${base64(line.slice(0, 64))}`]));

/** @param {string} url of what may be a network or a book */
const isData = (url) => url.startsWith(`${FOLDER}engine/files/`) && !url.endsWith('.wasm');

/**
 * Fetches a file of this build, and nothing that a host sends in its place. The page alone is not
 * checked, as hosts add to it.
 * @param {string} url
 */
async function download(url) {
  const response = await fetch(url, { cache: 'no-cache', integrity: url === PAGE ? '' : FILES.get(url) });
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  return new Response(await response.blob(), response); // a browser will not show a page that was redirected
}

/** @type {(url: string, response: Response) => Promise<void>} */
const keep = async (url, response) => (await caches.open(CACHE)).put(url, response);

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

/** Whatever worked offline under an earlier build must do so under this one. */
async function install() {
  await Promise.all(
    [...FILES.keys()].map(async (url) => {
      if (!isData(url) || (await caches.match(url))) await keep(url, await download(url));
    }),
  );
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url */
async function answer(url) {
  const copy = await kept(url);
  if (copy) return copy;
  const response = await download(url);
  await keep(url, response.clone()).catch(() => {}); // with no room to keep it, it still serves now
  return response;
}

/** Resolves to the files that are not kept, once it has tried again for any code that the browser has dropped. */
async function missing() {
  await worker.clients.claim(); // a forced reload leaves its page without a worker
  const absent = await Promise.all(
    [...FILES.keys()].map(async (url) => {
      if (await kept(url)) return [];
      if (!isData(url)) await answer(url).catch(() => {});
      return (await kept(url)) ? [] : [url];
    }),
  );
  return absent.flat();
}

worker.addEventListener('message', (event) => event.waitUntil(missing().then((urls) => event.ports[0].postMessage(urls))));
worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const [path] = event.request.url.split(/[?#]/);
  const url = path === FOLDER ? PAGE : path;
  if (FILES.has(url)) event.respondWith(answer(url));
});

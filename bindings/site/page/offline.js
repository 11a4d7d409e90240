// Has the browser keep the site, and says at the foot of the page how much of it is kept.

import { button, fill, html, note, part } from '../js/dom.js';
import { setting } from '../js/stage.js';
import { oneAtATime } from '../js/tasks.js';
import { ownScript } from './scripts.js';

const footer = html('footer', { id: 'offline', role: 'status' });
const run = oneAtATime();

/** Resolves, once the code is kept or cannot be, to whether it is. */
async function keepCode() {
  const script = ownScript('service-worker.js');
  // The browser looks for a new build by itself, and the page does not wait for that.
  if (navigator.serviceWorker.controller?.scriptURL === String(script)) return true;
  const { installing } = await navigator.serviceWorker.register(script);
  while (installing && installing.state !== 'activated' && installing.state !== 'redundant') {
    await new Promise((changed) => installing.addEventListener('statechange', changed, { once: true }));
  }
  return installing?.state !== 'redundant';
}

/** The engine waits for this, so that it and its files are fetched only once. Plain HTTP has no service workers. */
export const codeKept = keepCode().catch(() => false);

/** @returns {Promise<string[]>} their URLs, from the service worker, which alone knows this build's files and its cache */
async function missingFiles() {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage('missing', [port2]);
  return new Promise((told) => (port1.onmessage = ({ data }) => told(data)));
}

const keepEverything = () =>
  run(async (signal) => {
    try {
      const missing = await missingFiles();
      for (const [i, url] of missing.entries()) {
        fill(footer, note(`Fetching file ${i + 1} of ${missing.length}…`));
        await fetch(url, { signal }).catch(() => Promise.reject(new Error('the files could not be fetched: go online, and reload the page')));
      }
    } finally {
      await showKept();
    }
  });

/** @param {string[]} missing */
function extent(missing) {
  const names = missing.map((url) => url.slice(url.lastIndexOf('/') + 1));
  if (names.some((name) => !/\.(net|book)$/.test(name))) return 'Some of this page’s own files are not kept, so it needs a connection.';
  if (names.some((name) => setting?.files.includes(name))) return 'The files for these rules are not kept, so Hard and the estimates need a connection.';
  return `This page works offline, under ${names.length > 0 ? 'these' : 'all'} rules.`;
}

export async function showKept() {
  if (!footer.isConnected) document.body.append(footer);
  if (!(await codeKept)) {
    return void fill(footer, note(isSecureContext ? 'This browser could not keep the page for use offline.' : 'To work offline, this page must be served over HTTPS.'));
  }
  const megabytes = Math.ceil(Number(part('data-bytes').getAttribute('content')) / 1e6);
  const missing = await missingFiles();
  fill(footer, note(extent(missing)), missing.length > 0 && button(`Keep all rules (${megabytes} MB)`, keepEverything));
}

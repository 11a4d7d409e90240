// Has the browser keep the site, and says at the foot of the page how much of it is kept.

import { FILES } from '../engine/files.js';
import { button, fill, html, note, part } from '../js/dom.js';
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

async function missingFiles() {
  const urls = Object.values(FILES).map((url) => url());
  const kept = await Promise.all(urls.map((url) => caches.match(url, { ignoreVary: true })));
  return urls.filter((_, i) => !kept[i]);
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

export async function showKept() {
  document.body.append(footer);
  const megabytes = Math.ceil(Number(part('data-bytes').getAttribute('content')) / 1e6);
  if (!(await codeKept)) {
    fill(footer, note(isSecureContext ? 'This browser could not keep the page for use offline.' : 'To work offline, this page must be served over HTTPS.'));
  } else if ((await missingFiles()).length > 0) {
    fill(footer, note('This page works offline, under the rules that you have used.'), button(`Keep all rules (${megabytes} MB)`, keepEverything));
  } else {
    fill(footer, note('This page works offline, under all rules.'));
  }
}

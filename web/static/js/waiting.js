// Saying what the page is waiting for.

import { part } from './dom.js';

/** In milliseconds: how long a person waits before being told so. */
export const SLOW = 800;

/** The waits that have gone on for that long, the latest last. @type {Set<{words: string}>} */
const slow = new Set();

function show() {
  const line = part('working');
  line.textContent = [...slow].at(-1)?.words ?? '';
  line.togglePopover(false); // so that it comes back above any dialog that has opened since
  line.togglePopover(slow.size > 0);
}

/**
 * @template T
 * @param {string} doing what is being worked out, in words that are shown if it is slow
 * @param {Promise<T>} work
 */
export function whileWorking(doing, work) {
  const wait = { words: `${doing}…` };
  const timer = setTimeout(() => slow.add(wait) && show(), SLOW);
  return work.finally(() => {
    clearTimeout(timer);
    if (slow.delete(wait)) show();
  });
}

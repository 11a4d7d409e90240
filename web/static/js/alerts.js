// The alert stands in the flow of the page, and so covers nothing: under the control in the panel
// that was last used, or else by the board.

import { button, fill, html, part } from './dom.js';
import { sentence } from './words.js';

const box = part('alert');

/** @type {Element | undefined} */
let used;

function place() {
  const above = (used?.isConnected && used.closest('#panel > *, body > footer')) || document.querySelector('#panel > .door') || part('offer');
  if (above.nextElementSibling === box) return false;
  above.after(box);
  return true;
}

const bringIntoSight = () => box.scrollIntoView({ block: 'nearest' });

export const clearAlert = () => void fill(box);

/**
 * Returns a function that takes this alert away when its cause has gone, and leaves any later one.
 * @param {string} message
 * @param {() => void} [retry]
 */
export function alertWith(message, retry) {
  const words = html('p', {}, sentence(message));
  place();
  fill(box, words, retry && button('Try again', retry), button('Dismiss', clearAlert));
  bringIntoSight();
  return () => void (words.isConnected && clearAlert());
}

for (const type of ['click', 'submit', 'change']) {
  addEventListener(type, ({ target }) => target instanceof Element && !box.contains(target) && (used = target), { capture: true });
}
addEventListener('hashchange', () => (used = undefined));

// Typing where it stands is the mending of its cause.
addEventListener('input', ({ target }) => target instanceof Element && box.previousElementSibling?.contains(target) && clearAlert());

new MutationObserver(() => place() && box.hasChildNodes() && bringIntoSight()).observe(part('panel'), { childList: true });

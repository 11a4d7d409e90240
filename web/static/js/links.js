/** @import {Query} from './api.js' */
import { encode } from './api.js';
import { button } from './dom.js';

/**
 * The address of a view. Marks that notation is full of are left readable.
 * @param {string} view
 * @param {Query} query
 */
export function link(view, query = {}) {
  const encoded = encode(query).replace(/%2C|%2F|%3A|%3D/g, decodeURIComponent);
  return `#${view}${encoded && '?'}${encoded}`;
}

/** Opens the view on show afresh. */
export const reopen = () => void dispatchEvent(new HashChangeEvent('hashchange'));

/**
 * @param {string} address of a view
 * @param {unknown} state
 */
function open(address, state) {
  const before = location.href;
  location.hash = address;
  history.replaceState(state, '');
  if (location.href === before) reopen();
}

/**
 * Opens a view. The state is what its address cannot hold: Back and a reload bring it again.
 * @type {(view: string, query?: Query, state?: unknown) => void}
 */
export const go = (view, query, state = null) => open(link(view, query), state);

/** The address of the view on show. A new address comes a moment before the event that opens its view. */
let shown = location.href;
addEventListener('hashchange', () => (shown = location.href));

/** @type {(view: string, query?: Query, state?: unknown) => void} changes the address, but not the view or the history */
export function settle(view, query, state = null) {
  if (location.href !== shown) return;
  try {
    history.replaceState(state, '', link(view, query));
    shown = location.href;
  } catch {
    // Browsers refuse this for some seconds when a held key calls it too often.
  }
}

/**
 * Opens a pasted link to a view here, wherever the page that made it was served from.
 * @param {string} text
 * @returns {boolean} whether it was one
 */
export function followLink(text) {
  const [, address, view] = text.trim().match(/^[^\s#]*((#[a-z]+)(\?.*)?)$/) ?? [];
  const ours = !!view && !!document.querySelector(`nav a[href="${view}"]`);
  if (ours) open(address, null);
  return ours;
}

/**
 * @param {string} label of a button that copies an address
 * @param {() => string | Promise<string>} view gives the link to copy; by default, that of the page as it is
 */
export function copyLink(label, view = () => location.hash) {
  const copier = button(label, async () => {
    const { href } = new URL(await view(), location.href);
    try {
      await navigator.clipboard.writeText(href);
      copier.textContent = 'Copied';
      setTimeout(() => (copier.textContent = label), 1500);
    } catch {
      prompt('Copy this link:', href); // a page on plain HTTP has no clipboard
    }
  });
  return copier;
}

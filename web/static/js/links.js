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

/** @type {(view: string, query?: Query) => void} */
export function go(view, query) {
  const before = location.href;
  location.hash = link(view, query);
  if (location.href === before) dispatchEvent(new HashChangeEvent('hashchange'));
}

/** @type {(view: string, query?: Query) => void} changes the address, but not the view or the history */
export const settle = (view, query) => history.replaceState(null, '', link(view, query));

/** @param {string} label of a button that copies the page's address */
export function copyLink(label) {
  const copier = button(label, async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      copier.textContent = 'Copied';
      setTimeout(() => (copier.textContent = label), 1500);
    } catch {
      prompt('Copy this link:', location.href); // a page on plain HTTP has no clipboard
    }
  });
  return copier;
}

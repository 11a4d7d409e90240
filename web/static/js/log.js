/** @import {Played} from './types.js' */
import { html } from './dom.js';
import { sideIcon } from './stage.js';

/** @param {string} label of a list that scrolls */
export const scrollingList = (label) => html('ol', { class: 'log', tabindex: 0, 'aria-label': label });

/**
 * Adds entries to a list, and keeps its end in sight.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} entries
 */
export function appendTo(list, entries) {
  if (entries.length === 0) return;
  list.append(...entries);
  list.scrollTop = list.scrollHeight;
}

/** @param {Played} played */
export const turnEntry = ({ side, turn, says, reason }) =>
  html('li', { title: says }, sideIcon(side), html('code', {}, turn), html('span', {}, reason));

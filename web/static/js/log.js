/** @import {Played} from './types.js' */
import { html, note } from './dom.js';
import { setting, sideIcon } from './stage.js';

/** @param {string} label of a list that scrolls */
export const scrollingList = (label) => html('ol', { class: 'log', tabindex: 0, 'aria-label': label });

/**
 * Adds entries to a list, and keeps its end in sight.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} entries
 */
export function appendTo(list, entries) {
  for (const entry of entries) list.append(entry);
  if (entries.length > 0) list.scrollTop = list.scrollHeight;
}

/** @param {Played} played */
export const turnEntry = ({ side, turn, says, reason = '', why, again }) =>
  html('li', { title: says }, sideIcon(side), html('code', {}, turn), html('span', {}, why ? `${reason}. ${why}` : [reason, again && 'throws again'].filter(Boolean).join(', ')));

/** How to read a list of turns, under the rules on the stage. */
export function notation() {
  /** @param {string} turn */
  const code = (turn) => html('b', {}, turn);
  if (setting.game === 'mehen') return note(code('3?2'), ' is 3 marbles hidden, and a guess of 2.');
  return note(code('2:9-11'), ' is a throw of 2, and a move from 9 to 11. ', code('x'), ' lands on an enemy piece, ', code('off'), ' leaves the board, and ', code('pass'), ' is no move.');
}

/** @param {[string, string, HTMLElement][]} games each a title, a line about it, and the way to it */
export function listOfGames(games) {
  const entries = games.map(([title, about, way]) => html('li', {}, html('span', {}, html('bdi', {}, title), html('small', {}, about)), way));
  return entries.length > 0 && html('details', { class: 'earlier' }, html('summary', {}, 'Earlier games'), html('ul', {}, ...entries));
}

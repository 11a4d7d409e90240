/** @import {Value} from './types.js' */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => capital(text) + (/[.!?…]$/.test(text) ? '' : '.');

/** @param {string} name a player's, which in a sentence could be taken for the reader or the page */
export const isPronoun = (name) => /^\P{L}*(you|me|i)\P{L}*$/iu.test(name);

/** @param {string} name of someone at another screen, or '' */
export const friendCalled = (name) => (name && !isPronoun(name) ? name : 'Your friend');

/** @type {(number: number, thing: string) => string} */
export const count = (number, thing) => `${number} ${thing}${number === 1 ? '' : 's'}`;

/** @param {string} level */
export const computerName = (level) => `${capital(level)} AI`;

/** @param {string} name a player's */
export const isComputer = (name) => name.endsWith(' AI');

/**
 * @param {number} share from 0 to 1
 * @param {number} digits
 */
export const percent = (share, digits = 1) => `${(100 * share).toFixed(digits)}%`;

/** @param {number} share a difference of chances, which is given in points of a hundred */
export const points = (share) => (100 * share).toFixed(2);

/**
 * A chance, with a sign before it unless it is exact.
 * @param {{win: number, exact: boolean}} value
 * @param {number} [digits]
 */
export const chance = ({ win, exact }, digits) => (exact ? '' : '≈') + percent(win, digits);

/** @type {Record<string, string>} */
const SOURCES = { table: 'from the tables', book: 'from the opening book', search: 'by search', finished: 'as the game is over' };

/** @param {Value} value */
export const provenance = ({ exact, source, margin }) =>
  `${exact ? 'Exact' : 'Estimated'}, ${SOURCES[source]}${margin ? ` (±${points(margin)})` : ''}`;

/** The date where the browser is, as a record has it. */
export const today = () => new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10);

/**
 * The record of a game.
 * @param {{rules: string, start?: string, turns: string[]}} game
 * @param {Record<string, string>} tags of which the empty are left out
 */
export function recordOf({ rules, start = 'start', turns }, tags = {}) {
  const lines = Object.entries({ Rules: rules, Start: start, ...tags }).flatMap(([name, value]) => (value ? [`[${name} "${value.replace(/["\\]/g, '\\$&')}"]`] : []));
  return [...lines, turns.join(' ')].join('\n');
}

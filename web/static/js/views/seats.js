// The online tables at which this browser has sat. Its tabs share one secret, and so every seat.

import { recall, remember } from '../memory.js';

/** @typedef {{code: string, tab?: string, closed?: boolean}} Seat tab is the one that last took it */

const KEPT = 40;

const randomText = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, '0')).join('');
const THIS_TAB = randomText();

/** The secret by which this browser gets its seat back at any table. */
export function ownSecret() {
  const secret = recall('secret', randomText());
  remember('secret', secret);
  return secret;
}

/**
 * The latest first. Earlier releases kept one code, under another key.
 * @returns {Seat[]}
 */
export const seats = () => recall('tables', [{ code: recall('table', '') }]).filter(({ code }) => code);

/** @param {string} [code] */
export const seatAt = (code) => seats().find((seat) => seat.code === code);

/** @param {Seat} seat */
const keep = (seat) => remember('tables', [seat, ...seats().filter(({ code }) => code !== seat.code)].slice(0, KEPT));

/** @param {string} code */
export const noteTaken = (code) => keep({ code, tab: THIS_TAB });

/** @param {string} code */
export const noteClosed = (code) => keep({ code, closed: true });

/** @param {string} [code] */
export const isElsewhere = (code) => (seatAt(code)?.tab ?? THIS_TAB) !== THIS_TAB;

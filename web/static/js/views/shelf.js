// The games of a file or a pasted text. An address holds only the one in hand, so the rest
// are kept as the state of its entry in the browser's history.

import * as api from '../api.js';

const VERSION = 1;

/** @typedef {{record?: string, players: string[], fault?: string}} Listed a game's record, or else why it cannot be read */

/**
 * @typedef {object} Shelf
 * @property {number} version
 * @property {Listed[]} games
 * @property {number} at the index of the game in hand
 * @property {string} [text] as it was pasted, if a game in it needs mending
 */

/**
 * @param {string | Blob} source
 * @param {string} rules for a game that names none
 * @param {AbortSignal} signal
 * @returns {Promise<Shelf>}
 */
export async function readShelf(source, rules, signal) {
  if (source instanceof Blob && source.size === 0) throw new api.Refusal('that file is empty');
  const games = await api.games(source, rules, signal);
  return { version: VERSION, games, at: 0, text: typeof source === 'string' && games.some(({ fault }) => fault) ? source : undefined };
}

/** @returns {Shelf | undefined} the one that came with this address */
export const keptShelf = () => (history.state?.version === VERSION ? history.state : undefined);

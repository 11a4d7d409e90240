// How an online table is put into words.

/** @import {TableNews} from '../types.js' */
import { friendCalled } from '../words.js';

/**
 * The players as the stage names them, by side.
 * @param {{name: string, seated?: boolean}[]} players
 * @param {number} you
 */
export const seatNames = (players, you) =>
  players.map(({ name, seated = true }, side) => (side === you ? (name ? `${name} (you)` : 'You') : seated ? friendCalled(name) : 'Empty seat'));

/**
 * What there is to say of the other player, if anything.
 * @param {TableNews} news
 * @param {TableNews} [before]
 */
export function friendsState({ players, you, at }, before) {
  const other = players[1 - you];
  if (!other.seated) return 'has yet to join';
  if (!other.present) return 'is away; the seat is kept';
  if (other.rematch) return 'offers a new game';
  return at === before?.at && before.players[you].rematch && !players[you].rematch ? 'has declined a new game' : '';
}

// Requests that are sent until the server has confirmed them. To repeat one does no harm.

/** @import {Request} from './connection.js' */

/** What a player is told of each meanwhile. */
const DOING = { close: 'Closing the table', resign: 'Resigning', rematch: 'Asking for a new game', decline: 'Declining the new game' };

/** @typedef {keyof typeof DOING} Errand */

export class Errands {
  /** @type {Map<string, {type: Errand, at?: number, confirm: true}>} */
  #unconfirmed = new Map();

  /** @param {(request: Request) => void} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {Errand} type */
  has(type) {
    return this.#unconfirmed.has(type);
  }

  /**
   * @param {Errand} type
   * @param {number} [at] which names the game that it is meant for
   */
  begin(type, at) {
    const request = /** @type {const} */ ({ type, at, confirm: true });
    this.#unconfirmed.set(type, request);
    this.send(request);
  }

  /** @param {string} type of a request that was done or refused */
  end(type) {
    this.#unconfirmed.delete(type);
  }

  /** Is for a new line, since they may have been lost with the old. */
  repeat() {
    for (const request of this.#unconfirmed.values()) this.send(request);
  }

  /** @param {boolean} down whether the line is */
  inWords(down) {
    return [...this.#unconfirmed.values()].map(({ type }) => DOING[type] + (down ? ', once the line is back.' : '…')).join(' ');
  }
}

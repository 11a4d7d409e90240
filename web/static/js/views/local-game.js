/** @import {Played, Scene} from '../types.js' */
/** @import {Opponent} from '../settings.js' */
import * as api from '../api.js';
import { recall, remember } from '../memory.js';
import { recordOf } from '../words.js';

/**
 * @typedef {object} Saved
 * @property {string} rules
 * @property {string} start
 * @property {Opponent} opponent
 * @property {string[]} turns
 * @property {number} begun the throw or hidden number of the turn in progress, or 0
 */

/** A game on this screen. The browser keeps it after every step; the server keeps nothing. */
export class LocalGame {
  /** Until a game has been played, the rules are the server's own. @type {Saved} */
  saved = recall('game', { rules: '', start: 'start', opponent: { level: 'hard', side: 0 }, turns: [], begun: 0 });
  /** @type {Played[]} */
  played = [];

  /**
   * @param {string} rules
   * @param {string} start
   * @param {Opponent} opponent
   */
  restart(rules, start, opponent) {
    this.#keep({ rules, start, opponent, turns: [], begun: 0 });
  }

  /**
   * Has the server play the saved game through, and returns where it stands.
   * @param {AbortSignal} signal
   */
  async resume(signal) {
    const { start, turns } = await api.replay(recordOf(this.saved), {}, signal);
    this.played = turns.map((turn) => turn.played);
    const { rules, position } = turns.at(-1)?.scene ?? start;
    return (await api.step({ rules, position, begun: this.saved.begun }, signal)).scene;
  }

  /**
   * @param {Scene} scene
   * @param {string} action
   * @param {AbortSignal} signal
   */
  async take({ rules, position }, action, signal) {
    const next = await api.step({ rules, position, begun: this.saved.begun, action }, signal);
    if (next.played) this.played.push(next.played);
    const begun = next.played ? 0 : (next.scene.sticks?.throw ?? Number(action));
    this.#keep({ rules, turns: this.played.map(({ turn }) => turn), begun });
    return next;
  }

  /** @param {number} side */
  isPerson(side) {
    const { level, side: own } = this.saved.opponent;
    return !level || side === own;
  }

  /** The last turn in which a person chose, or -1. In Mehen both sides choose in each. */
  lastChoice() {
    return this.played.findLastIndex(({ side, sticks, slides }) => !sticks || (this.isPerson(side) && slides.length > 0));
  }

  /** Goes back to a person's last choice. The throw stays the same; a number is hidden afresh. */
  undo() {
    const last = this.lastChoice();
    this.#keep({ turns: this.saved.turns.slice(0, last), begun: this.played[last].sticks?.throw ?? 0 });
    this.played.length = last;
  }

  /** @param {Partial<Saved>} changes */
  #keep(changes) {
    remember('game', Object.assign(this.saved, changes));
  }
}

/** @import {Played, Scene} from '../types.js' */
/** @import {Opponent} from '../opponent.js' */
import * as api from '../api.js';
import { recall, remember } from '../memory.js';
import { setting, sideName } from '../stage.js';
import { computerName, recordOf, today } from '../words.js';
import { setAside, takeUp } from './earlier-games.js';

/**
 * @typedef {object} Saved
 * @property {string} rules
 * @property {string} start
 * @property {Opponent} opponent
 * @property {string[]} turns
 * @property {number} begun the throw or hidden number of the turn in progress, or 0
 * @property {string} [date] of its last turn
 * @property {string} [label] of its rules
 * @property {string} [resigned] the name of the side that gave it up
 * @property {boolean} [over]
 */

/** Until a game has been played, the rules are the server's own. @type {Saved} */
const FIRST_GAME = { rules: '', start: 'start', opponent: { level: 'easy', side: 0 }, turns: [], begun: 0 };

const stored = () => JSON.stringify(recall('game', FIRST_GAME));

/** Another tab has changed the game, and so this one may not. */
export class Overtaken extends Error {}

/** A game on this screen. The browser keeps it after every step; the server keeps nothing. */
export class LocalGame {
  /** What the browser held when this tab last read or wrote it. */
  #seen = stored();
  /** @type {Saved} */
  saved = JSON.parse(this.#seen);
  /** @type {Played[]} */
  played = [];

  isOvertaken() {
    return stored() !== this.#seen;
  }

  /**
   * @param {string} rules
   * @param {string} start
   * @param {Opponent} opponent
   */
  restart(rules, start, opponent) {
    this.replaceWith({ rules, start, opponent, turns: [], begun: 0, date: today() });
  }

  /** @param {Saved} game takes the place of the one that the browser holds, which joins the earlier ones */
  replaceWith(game) {
    takeUp(game);
    setAside(recall('game', FIRST_GAME));
    [this.saved, this.#seen] = [game, stored()];
    this.#keep({});
  }

  /** @param {number} side */
  resign(side) {
    this.#keep({ resigned: setting.sides[side], over: true });
  }

  /** @param {string} level */
  changeLevel(level) {
    this.#keep({ opponent: { ...this.saved.opponent, level } });
  }

  /**
   * Has the server play the saved game through, and returns where it stands.
   * @param {AbortSignal} signal
   */
  async resume(signal) {
    const { begun, resigned = '' } = this.saved;
    const replay = await api.replay(recordOf(this.saved, { Resigned: resigned }), signal);
    const { rules, position } = replay.end;
    const scene = begun && !resigned ? (await api.step({ rules, position, begun }, signal)).scene : replay.end;
    this.played = replay.turns.map(({ played }) => played);
    return scene;
  }

  /**
   * @param {Scene} scene
   * @param {string} action
   * @param {AbortSignal} signal
   */
  async take({ rules, position }, action, signal) {
    const { turns, begun } = this.saved;
    const next = await api.step({ rules, position, begun, action, turn: turns.length + 1 }, signal);
    const about = { rules, label: setting.guide.label, over: next.scene.step === 'over' };
    if (next.played) {
      this.#keep({ ...about, turns: [...turns, next.played.turn], begun: 0, date: today() });
      this.played.push(next.played);
    } else {
      this.#keep({ ...about, begun: next.scene.sticks?.throw ?? Number(action) });
    }
    return next;
  }

  /** @param {number} side */
  isPerson(side) {
    const { level, side: own } = this.saved.opponent;
    return !level || side === own;
  }

  /** Each side's player, or '' for one of two people who has given no name. */
  names() {
    const { level, side: own, name, friend } = this.saved.opponent;
    const [first, second] = level ? [name || 'You', computerName(level)] : [name ?? '', friend ?? ''];
    return own === 0 ? [first, second] : [second, first];
  }

  /** @param {Scene} [scene] where the game stands */
  record(scene) {
    const players = Object.fromEntries(this.names().map((name, side) => [sideName(side), name]));
    const drawn = scene?.step === 'over' && scene.score === 0.5; // which the moves do not show, if the game had no end
    return recordOf(this.saved, { ...players, Date: this.saved.date ?? today(), Resigned: this.saved.resigned ?? '', Result: drawn ? 'draw' : '' });
  }

  /**
   * The turn of a person's last choice, or -1. In Mehen both sides choose in each, and hiding
   * is a choice as soon as it is made.
   * @param {Scene} scene where the game stands
   */
  lastChoice({ step, turn }) {
    if (step === 'guess' && this.isPerson(turn)) return this.played.length;
    return this.played.findLastIndex(({ side, sticks, idle }) => !sticks || (this.isPerson(side) && !idle));
  }

  /**
   * Goes back to a person's last choice, which may have been to resign. The throw stays the same; a number is hidden afresh.
   * @param {Scene} scene where the game stands
   */
  undo(scene) {
    if (this.saved.resigned) return this.#keep({ resigned: undefined, over: false });
    const last = this.lastChoice(scene);
    this.#keep({ turns: this.saved.turns.slice(0, last), begun: this.played[last]?.sticks?.throw ?? 0, over: false });
    this.played.length = last;
  }

  /** @param {Partial<Saved>} changes */
  #keep(changes) {
    if (this.isOvertaken()) throw new Overtaken();
    remember('game', Object.assign(this.saved, changes));
    this.#seen = stored();
  }
}

// The part of the New game dialog that says who plays.

/** @import {Setting} from './types.js' */
import * as api from './api.js';
import { field, fill, html, note, row, select } from './dom.js';
import { recall, remember } from './memory.js';
import { borrowedNote } from './settings.js';
import { setting } from './stage.js';
import { capital, computerName } from './words.js';

/**
 * @typedef {object} Opponent
 * @property {string} level of the computer, or '' for a second person
 * @property {number} side the first person's
 * @property {string} [name] the first person's
 * @property {string} [friend] the second person's name
 */

/** The level that needs solved tables, and the one that plays in its place where there are none. */
export const PERFECT = 'perfect';
export const STAND_IN = 'hard';
export const NO_TABLES = `${capital(PERFECT)} needs the solved tables of these rules, which are not here, so ${capital(STAND_IN)} plays in its place.`;

/** The best level that needs no network. */
export const UNAIDED = 'positional';

/**
 * A box for a person's name, which the browser keeps as it is typed.
 * @param {'name' | 'friend'} whose
 */
export function nameBox(whose) {
  const box = html('input', { name: whose, value: recall(whose, ''), maxlength: 24, autocomplete: whose === 'name' ? 'nickname' : 'off', placeholder: 'Optional' });
  box.addEventListener('input', () => remember(whose, box.value));
  return box;
}

/**
 * Gives a list new options, unless it has them already and so may be in use.
 * @param {HTMLSelectElement} list
 * @param {[string, string][]} options
 * @param {string} chosen
 */
function offerIn(list, options, chosen) {
  const fresh = select(options, chosen);
  if (fresh.textContent !== list.textContent) fill(list, ...fresh.options);
  list.value = chosen;
}

/** @param {Opponent} last the choices to start from */
export function opponentControls(last) {
  /** The level asked for, which is kept while the rules cannot have it. */
  let wanted = last.level;
  const level = select([], '', { name: 'level', oninput: () => update((wanted = level.value)) });
  const side = select([], '', { name: 'side' });
  const [name, friend] = [nameBox('name'), nameBox('friend')];
  const friendField = field('Your friend’s name', friend);
  const [borrowed, missing] = [html('div'), note(NO_TABLES)];

  /** @param {string} playing the level that will play */
  function update(playing) {
    missing.hidden = playing === wanted;
    borrowed.hidden = playing !== 'hard' || !borrowed.hasChildNodes();
    friendField.hidden = playing !== '';
  }
  /** @type {(rules: Setting, levels: string[]) => void} */
  function list({ sides }, levels) {
    const computers = levels.map((name) => /** @type {[string, string]} */ ([name, computerName(name)]));
    offerIn(level, [...computers, ['', 'A friend, here']], !wanted || levels.includes(wanted) ? wanted : STAND_IN);
    offerIn(side, sides.map((name, i) => [String(i), `${capital(name)} (${i ? 'second' : 'first'})`]), side.value || String(last.side));
    update(level.value);
  }
  list(setting, [wanted || 'easy']); // until the server has listed the levels

  return {
    element: html('div', { class: 'stack' }, row(field('Opponent', level), field('You play', side)), missing, borrowed, row(field('Your name', name), friendField)),
    /** @type {(rules: Setting, signal: AbortSignal) => Promise<void>} */
    async show(rules, signal) {
      const [levels, network] = await Promise.all([api.levels(rules.rules, signal), api.network(rules.rules, signal)]);
      fill(borrowed, borrowedNote('Hard uses', network));
      list(rules, levels);
    },
    /** @type {(rules: string, signal: AbortSignal) => Promise<void>} */
    async prepare(rules, signal) {
      if (level.value === 'hard') await api.readyHard(rules, signal);
    },
    /** @returns {Opponent} */
    chosen: () => ({ level: wanted, side: Number(side.value), name: name.value.trim(), friend: friend.value.trim() }),
  };
}

// Putting a scene's choices before the person whose turn it is.

/** @import {Choice, Played, Scene} from './types.js' */
import { showRemarks, showTargets } from './board/board.js';
import { LAST } from './board/squares.js';
import { button, fill, part } from './dom.js';
import { ask, clearMarkings, setting, tell } from './stage.js';
import { capital } from './words.js';

/** The action that asks the server for a throw. */
export const THROW = 'throw';
export const PASS = 'pass';

/** @param {Choice} choice */
export const moveInWords = ({ action, from, to, reason }) =>
  `${from ? `${from} ${to > LAST ? 'off the board' : `to ${to}`}` : action}${reason ? `: ${reason}` : ''}`;

/**
 * Lights the pieces that can move.
 * @param {Choice[]} choices
 * @param {(action: string) => void} pick
 */
export function lightPieces(choices, pick) {
  const moves = choices.filter((choice) => choice.from);
  showTargets(moves.map((move) => ({ square: move.from, to: move.to, label: `Move ${moveInWords(move)}`, pick: () => pick(move.action) })));
}

/**
 * Has each piece that cannot move now say why when it is touched.
 * @param {Scene} scene
 */
function explainPieces({ step, actor, pieces, stuck = [] }) {
  const early = step === 'throw' ? pieces[actor].map((square) => ({ square, why: `Throw the ${setting.lots} first.` })) : [];
  const theirs = pieces[1 - actor].map((square) => ({ square, why: `That is one of the ${setting.sides[1 - actor]}. You play the ${setting.sides[actor]}.` }));
  showRemarks([
    ...stuck.map(({ square, why }) => ({ square, label: why, pick: () => tell(why) })),
    ...[...early, ...theirs].map(({ square, why }) => ({ square, pick: () => tell(why) })),
  ]);
}

/** @type {(choices: Choice[], pick: (action: string) => void) => HTMLElement | false} for a pass that is a choice */
export const waitButton = (choices, pick) => choices.some(({ stays }) => stays) && button('Wait in the water', () => pick(PASS));

/** @param {(HTMLElement | false)[]} buttons */
export function offerButtons(...buttons) {
  fill(part('offer'), ...buttons);
  // The control that was last used has gone: focus follows the game, unless it is in use elsewhere.
  if (document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (part('stage').querySelector('.reach, #offer > *'))?.focus({ preventScroll: true });
  }
}

/**
 * @template T
 * @param {T[]} items
 */
const shuffled = (items) => items.map((item) => ({ item, lot: Math.random() })).sort((a, b) => a.lot - b.lot).map(({ item }) => item);

/**
 * @param {Scene} scene one that is not over
 * @param {string} who is addressed, or '' if only one person is at the screen
 * @param {(action: string) => void} choose is called at most once
 * @param {Played} [last] the turn before
 */
export function offer(scene, who, choose, last) {
  /** @param {string} action */
  function pick(action) {
    clearMarkings();
    choose(action);
  }
  /** @param {string} words */
  const address = (words) => ask(who ? `${who}, ${words}` : capital(words));

  if (scene.step === 'throw') {
    address(last?.again ? `throw again: a ${last.lucky ? 'lucky square' : last.sticks?.throw} earns another throw.` : who ? 'your throw.' : 'your turn.');
    explainPieces(scene);
    offerButtons(button(`Throw the ${setting.lots}`, () => pick(THROW), { class: 'primary' }));
  } else if (scene.step === 'move') {
    const waiter = waitButton(scene.choices, pick);
    const task = waiter ? 'Move the lit piece out of the water, or wait there.' : `${scene.forced ?? ''} Move a lit piece.`;
    address(`you threw ${scene.sticks?.throw}. ${task.trim()}`);
    explainPieces(scene);
    lightPieces(scene.choices, pick);
    offerButtons(waiter);
  } else {
    // Where the pointer was left would give the number away, if the numbers had fixed places.
    const secretly = scene.step === 'hide' && !!who;
    address(scene.step === 'guess' ? 'how many marbles are hidden?' : `how many marbles will you hide?${secretly ? ' The numbers are shuffled.' : ''}`);
    const label = capital(scene.step);
    const marbles = scene.choices.map(({ action }) => button(action, () => pick(action), { class: 'marble', 'aria-label': `${label} ${action}` }));
    offerButtons(...(secretly ? shuffled(marbles) : marbles));
  }
}

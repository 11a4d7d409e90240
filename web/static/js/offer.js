// Putting a scene's choices before the person whose turn it is.

/** @import {Choice, Scene} from './types.js' */
import { showTargets } from './board/board.js';
import { LAST } from './board/squares.js';
import { button, fill, part } from './dom.js';
import { ask, clearMarkings } from './stage.js';
import { capital } from './words.js';

/** The action that asks the server to throw the sticks. */
export const THROW = 'throw';

/** @param {Choice} choice */
export const moveInWords = ({ from, to, reason }) => `${from} ${to > LAST ? 'off the board' : `to ${to}`}${reason ? `: ${reason}` : ''}`;

/**
 * Lights the pieces that can move.
 * @param {Choice[]} choices
 * @param {(action: string) => void} pick
 */
export function lightPieces(choices, pick) {
  const moves = choices.filter((choice) => choice.from);
  showTargets(moves.map((move) => ({ square: move.from, to: move.to, label: `Move ${moveInWords(move)}`, pick: () => pick(move.action) })));
}

/** @param {HTMLElement[]} buttons */
export function offerButtons(...buttons) {
  fill(part('offer'), ...buttons);
  // The control that was last used has gone: focus follows the game, unless it is in use elsewhere.
  if (document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (part('stage').querySelector('.reach, #offer > *'))?.focus({ preventScroll: true });
  }
}

/**
 * @param {Scene} scene one that is not over
 * @param {string} who is addressed, or '' if only one person is at the screen
 * @param {(action: string) => void} choose is called at most once
 */
export function offer(scene, who, choose) {
  /** @param {string} action */
  function pick(action) {
    clearMarkings();
    choose(action);
  }
  /** @param {string} words */
  const address = (words) => ask(who ? `${who}, ${words}` : capital(words));

  if (scene.step === 'throw') {
    address(who ? 'your throw.' : 'your turn.');
    offerButtons(button('Throw the sticks', () => pick(THROW), { class: 'primary' }));
  } else if (scene.step === 'move') {
    address(`you threw ${scene.sticks?.throw}. Move a lit piece.`);
    lightPieces(scene.choices, pick);
    offerButtons();
  } else {
    address(scene.step === 'hide' ? 'how many marbles will you hide?' : 'how many marbles are hidden?');
    const label = capital(scene.step);
    offerButtons(...scene.choices.map(({ action }) => button(action, () => pick(action), { class: 'marble', 'aria-label': `${label} ${action}` })));
  }
}

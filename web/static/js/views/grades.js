// What Review and Practice both show of a graded choice.

/** @import {Scene} from '../types.js' */
/** @import {Arrow} from '../board/arrows.js' */
import { arrowOf } from '../board/arrows.js';
import { showArrows } from '../board/board.js';
import { note } from '../dom.js';
import { setting } from '../stage.js';
import { points } from '../words.js';

/** @type {(share: number, exact: boolean) => string} */
export const amount = (share, exact) => (exact ? '' : '≈') + points(share);

/** @param {string} text as the commands write it, with a tilde for an estimate */
export const pageWords = (text) => text.replaceAll('~', '≈');

/**
 * @param {boolean} exact whether every figure is
 * @param {string} caveat for when they are not
 */
export const unitsNote = (exact, caveat = '') =>
  note(`Losses are in points: hundredths of a win${setting.scored ? ', with draws as half' : ''}. ${exact ? 'Every figure is exact.' : `≈\u00a0marks an estimate. ${caveat}`}`);

/**
 * Draws a move beside the best.
 * @param {Scene} scene after the throw
 * @param {string} move
 * @param {string} best
 * @param {string} label of the move, if it is not the best
 */
export function showAgainstBest({ choices }, move, best, label) {
  /** @type {(action: string, kind: Arrow['kind'], label: string) => Arrow[]} */
  const arrow = (action, kind, label) => choices.flatMap((choice) => (choice.action === action ? arrowOf(choice, kind, label) : []));
  showArrows([...arrow(best, 'best', 'best'), ...(move === best ? [] : arrow(move, 'bad', label))]);
}

// The score of Practice, which the browser keeps until it is cleared.

import { button, html } from '../dom.js';
import { recall, remember } from '../memory.js';
import { amount } from './grades.js';

const tally = () => recall('tally', { asked: 0, right: 0, lost: 0, exact: true });

/** @param {{mark?: string, loss: number, exact: boolean}} answer */
export function countAnswer({ mark, loss, exact }) {
  const before = tally();
  remember('tally', { asked: before.asked + 1, right: before.right + Number(!mark), lost: before.lost + loss, exact: before.exact && exact });
}

export function tallyNote() {
  const { asked, right, lost, exact } = tally();
  function clear() {
    remember('tally', null);
    line.remove();
  }
  const line = html('p', { class: 'tally' }, `${right} of ${asked} right, and ${amount(lost, exact)} points lost. `, button('Clear', clear, { class: 'link', 'aria-label': 'Clear the score' }));
  return asked > 0 && line;
}

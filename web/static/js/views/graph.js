/** @import {Review} from './review.js' */
import { svg } from '../dom.js';

const WIDTH = 320;
const HEIGHT = 120;

/**
 * The first side's chance after every move, with a dot on each mistake.
 * @param {Review} review
 * @param {(moves: number) => void} pick is told how many moves lie before a click
 */
export function drawGraph(review, pick) {
  const chances = [review.first_win, ...review.moves.map((move) => move.first_win)];
  const last = Math.max(review.moves.length, 1);
  /** @param {number} moves */
  const x = (moves) => (WIDTH * moves) / last;
  /** @param {number} moves */
  const y = (moves) => HEIGHT * (1 - chances[moves]);
  const line = chances.map((_, i) => `${x(i).toFixed(1)},${y(i).toFixed(1)}`).join(' ');
  const dots = review.losses.map(({ number, mark }) => mark && svg('circle', { class: mark, cx: x(number), cy: y(number), r: mark === 'doubtful' ? 1.8 : 3 }));
  const cursor = svg('path', { class: 'cursor', d: `M0 0V${HEIGHT}` });

  /** @param {MouseEvent} event */
  function onclick(event) {
    const { left, width } = element.getBoundingClientRect();
    pick(Math.round((review.moves.length * (event.clientX - left)) / width));
  }
  const element = svg(
    'svg',
    { class: 'graph', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': 'How the game stood after each move', onclick },
    svg('polygon', { class: 'side1', points: `0,0 ${line} ${WIDTH},0` }),
    svg('polygon', { class: 'side0', points: `0,${HEIGHT} ${line} ${WIDTH},${HEIGHT}` }),
    svg('path', { class: 'even', d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    svg('polyline', { points: line }),
    cursor,
    ...dots,
  );
  /** @param {number} moves */
  const pointAt = (moves) => cursor.setAttribute('transform', `translate(${x(moves)})`);
  return { element, pointAt };
}

/** @import {Choice, Layout} from '../types.js' */
import { svg } from '../dom.js';

/**
 * @typedef {object} Arrow
 * @property {number} from
 * @property {number} to the same square, for a piece that waits on it
 * @property {'best' | 'other' | 'bad'} kind
 * @property {string} [label]
 */

/**
 * Returns a choice's arrow, unless it has none on the board.
 * @param {Choice} choice
 * @param {Arrow['kind']} kind
 * @param {string} [label]
 * @returns {Arrow[]}
 */
export function arrowOf({ from, to, stays }, kind, label) {
  if (stays) return [{ from: stays, to: stays, kind, label: ['wait', label].filter(Boolean).join(' ') }];
  return from ? [{ from, to, kind, label }] : [];
}

/**
 * A curved arrow between two squares, or a ring round a piece that waits.
 * @param {Layout} layout
 * @param {Arrow} arrow
 */
export function drawArrow({ centre }, { from, to, kind }) {
  const [a, b] = [centre(from), centre(to)];
  if (from === to) return svg('g', { class: `arrow ${kind}` }, ...['edge', 'shaft'].map((line) => svg('circle', { class: line, cx: a.x, cy: a.y, r: 42 })));
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  // Drawn along the x axis, and bowed toward the top of the screen.
  const bow = (Math.abs(degrees) > 90 ? 1 : -1) * Math.min(78, 26 + length / 7);
  const tip = { x: length - 12, y: bow / 7 };
  const aim = (Math.atan2(tip.y - bow, tip.x - length / 2) * 180) / Math.PI;
  const shaft = `M12 ${bow / 7}Q${length / 2} ${bow} ${tip.x} ${tip.y}`;
  return svg(
    'g',
    { class: `arrow ${kind}`, transform: `translate(${a.x} ${a.y}) rotate(${degrees})` },
    svg('path', { class: 'edge', d: shaft }),
    svg('path', { class: 'tip', d: 'M12 0-12-13v26z', transform: `translate(${tip.x} ${tip.y}) rotate(${aim})` }),
    svg('path', { class: 'shaft', d: shaft }),
  );
}

/**
 * An arrow's label, at the foot of its first square. A ring's is at the head, as its piece has an arrow too.
 * @param {Layout} layout
 * @param {Arrow} arrow
 */
export function drawLabel({ centre }, { from, to, kind, label }) {
  if (label === undefined) return false;
  const { x, y } = centre(from);
  const [top, width] = [y + (from === to ? -56 : 24), Math.max(90, 12 * label.length)];
  return svg('g', { class: `arrow ${kind}` }, svg('rect', { x: x - width / 2, y: top, width, height: 27, rx: 13.5 }), svg('text', { x, y: top + 14 }, label));
}

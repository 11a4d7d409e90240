/** @import {Layout} from '../types.js' */
import { svg } from '../dom.js';

/**
 * @typedef {object} Arrow
 * @property {number} from
 * @property {number} to
 * @property {'best' | 'other' | 'bad'} kind
 * @property {string} [label]
 */

/**
 * A curved arrow between two squares.
 * @param {Layout} layout
 * @param {Arrow} arrow
 */
export function drawArrow({ centre }, { from, to, kind }) {
  const [a, b] = [centre(from), centre(to)];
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
 * An arrow's label, at the foot of its first square.
 * @param {Layout} layout
 * @param {Arrow} arrow
 */
export function drawLabel({ centre }, { from, kind, label }) {
  const { x, y } = centre(from);
  return (
    label !== undefined &&
    svg('g', { class: `arrow ${kind}` }, svg('rect', { x: x - 45, y: y + 24, width: 90, height: 27, rx: 13.5 }), svg('text', { x, y: y + 38 }, label))
  );
}

/** @import {Layout, Point, Setting} from '../types.js' */
import { svg } from '../dom.js';
import { sign } from './signs.js';

export const LAST = 30;
export const EVERY_SQUARE = Array.from({ length: LAST }, (_, i) => i + 1);

const ROW = 10;
const CELL = 100;
const FRAME = 34;
const STAR = 'M32-44l3.3 8.5 9.1.5-7.1 5.7 2.3 8.8-7.6-4.9-7.6 4.9 2.3-8.8-7.1-5.7 9.1-.5z';
const INLAY = ['lapis', 'gold', 'carnelian', 'gold', 'turquoise', 'gold'];

/**
 * The thirty squares, in three rows or, upright, in three columns.
 * @param {Setting} setting
 * @param {boolean} upright
 * @returns {Layout}
 */
export function squares(setting, upright) {
  /** @type {(along: number, across: number) => Point} */
  const point = (along, across) => (upright ? { x: across, y: along } : { x: along, y: across });
  const { x: width, y: height } = point(ROW * CELL + 2 * FRAME, (LAST / ROW) * CELL + 2 * FRAME);

  /** @param {number} square the one after the last is where pieces leave: on the frame, unless they do so from a square */
  function centre(square) {
    square = Math.min(square, setting.exit);
    const row = Math.floor((Math.min(square, LAST) - 1) / ROW);
    const step = square > LAST ? ROW - 0.4 : (square - 1) % ROW;
    const column = row % 2 ? ROW - 1 - step : step;
    return point(FRAME + (column + 0.5) * CELL, FRAME + (row + 0.5) * CELL);
  }

  const art = svg(
    'g',
    {},
    ...frame(width, height),
    ...EVERY_SQUARE.map((square) => tile(setting, square, centre(square))),
    ...EVERY_SQUARE.slice(0, setting.exit - 1).map((square) => chevron(centre(square), centre(square + 1))),
  );
  return { width, height, size: CELL, art, centre };
}

/**
 * An ebony box with a band of coloured blocks: one dashed outline for each colour.
 * @param {number} width
 * @param {number} height
 */
function frame(width, height) {
  /** @param {number} by */
  const inset = (by) => ({ x: by, y: by, width: width - 2 * by, height: height - 2 * by });
  const blocks = INLAY.map((colour, i) => {
    const start = Math.floor(i / 2) * 6 + (i % 2) * 5;
    const length = i % 2 ? 1 : 5;
    return svg('rect', {
      ...inset(16),
      class: `inlay ${colour}`,
      pathLength: 18 * 24,
      'stroke-dasharray': `${length} ${18 - length}`,
      'stroke-dashoffset': -start,
    });
  });
  return [
    svg('rect', { ...inset(1), rx: 12, class: 'box' }),
    svg('rect', { ...inset(16), class: 'inlay-bed' }),
    ...blocks,
  ];
}

/**
 * @param {Setting} setting
 * @param {number} square
 * @param {Point} at
 */
function tile({ guide, safe, lucky }, square, at) {
  const mark = guide.marks.find((m) => m.square === square);
  const kind = mark ? `marked ${mark.sign}` : square % 2 ? 'odd' : 'even';
  return svg(
    'g',
    { class: `tile ${kind}`, transform: `translate(${at.x} ${at.y})` },
    mark && svg('title', {}, `${mark.name}. ${mark.meaning}`),
    svg('rect', { x: -48, y: -48, width: 96, height: 96, rx: 5, class: 'face' }),
    svg('rect', { x: -43.5, y: -43.5, width: 87, height: 87, rx: 2, class: safe.includes(square) ? 'rim safe' : 'rim' }),
    mark && sign(mark.sign),
    lucky.includes(square) && svg('path', { class: 'lucky', d: STAR }, svg('title', {}, 'A lucky square: a forward move that ends here earns another throw.')),
    svg('text', { x: -39, y: -26, class: 'number' }, String(square)),
  );
}

/**
 * A small arrow on the edge between a square and the next.
 * @param {Point} from
 * @param {Point} to
 */
function chevron(from, to) {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg('path', { class: 'chevron', d: 'M47-8l11 8-11 8z', transform: `translate(${from.x} ${from.y}) rotate(${degrees})` });
}

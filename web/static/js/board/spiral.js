/** @import {Layout, Point, Side} from '../types.js' */
import { svg } from '../dom.js';
import { LAST } from './squares.js';

const SIDE = 860;
const OUTER = 358; // the radius of the middle of the body, where space 1 begins
const INNER = 94; // and where the last space before the head ends
const PITCH = 94; // from one coil to the next
const GIRTH = 86;
const STEPS = 16; // straight lines in each curved edge

// Places along the body, in spaces: 1 is where space 1 ends.
const TIP = -3.6;
const NAPE = LAST - 0.35;

/**
 * A point of the serpent. Equal steps of the square of the radius are equal lengths.
 * @param {number} along
 * @param {number} outward from the middle of the body
 * @returns {Point}
 */
function body(along, outward = 0) {
  const radius = Math.sqrt(OUTER ** 2 - (along / (LAST - 1)) * (OUTER ** 2 - INNER ** 2));
  const angle = (2 * Math.PI * (OUTER - radius)) / PITCH + 0.62 * Math.PI;
  return { x: SIDE / 2 + 12 + (radius + outward) * Math.cos(angle), y: SIDE / 2 - 10 + (radius + outward) * Math.sin(angle) };
}

/**
 * The outline of a stretch of the body. Its ends point the way that the marbles go, and
 * before space 1 it tapers against the next coil.
 * @param {number} from
 * @param {number} to
 */
function stretch(from, to) {
  const alongs = Array.from({ length: STEPS + 1 }, (_, i) => from + ((to - from) * i) / STEPS);
  /** @param {number} along */
  const girth = (along) => GIRTH * (1 - (Math.min(along, 0) / TIP) ** 1.2);
  /** @param {number} along */
  const point = (along) => body(along + (0.12 * girth(along)) / GIRTH, (girth(along) - GIRTH) / 2);
  const outer = alongs.map((along) => body(along, girth(along) - GIRTH / 2));
  const inner = alongs.toReversed().map((along) => body(along, -GIRTH / 2));
  const edge = [...outer, point(to), ...inner, point(from)];
  return `M${edge.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}z`;
}

/** Where the head lies: beyond the nape, and turned in toward the middle. */
const HEAD = (() => {
  const [before, nape] = [body(NAPE - 0.01), body(NAPE)];
  const heading = Math.atan2(nape.y - before.y, nape.x - before.x) + 0.85;
  return { x: nape.x + 30 * Math.cos(heading), y: nape.y + 30 * Math.sin(heading), heading };
})();

/**
 * @param {number} space
 * @param {Side} [side] the marbles stand apart, as both can be on one space
 */
function centre(space, side) {
  const apart = side === undefined ? 0 : side - 0.5;
  return space < LAST ? body(space - 0.42 + apart * 0.4) : HEAD;
}

/** @param {number} space */
function segment(space) {
  const { x, y } = centre(space);
  return svg(
    'g',
    { class: `tile ${space === 1 ? 'marked' : space % 2 ? 'odd' : 'even'}` },
    svg('path', { class: 'face', d: stretch(space - 1, space) }),
    svg('text', { x, y, class: 'space' }, String(space)),
  );
}

function head() {
  return svg(
    'g',
    { transform: `translate(${HEAD.x} ${HEAD.y}) rotate(${(HEAD.heading * 180) / Math.PI})` },
    svg('path', { class: 'tongue', d: 'M66 0h20l10-8m-10 8 10 8' }),
    svg('path', { class: 'skin', d: 'M-50-22C-38-58 8-54 38-30 54-18 70-14 70 0S54 18 38 30C8 54-38 58-50 22-54 10-54-10-50-22z' }),
    svg('path', { class: 'eye', d: 'M10-29q15-7 25 9-17 5-25-9zM10 29q15 7 25-9-17-5-25 9z' }),
    svg('path', { class: 'scales', d: 'M57-7h.1M57 7h.1M22-24h2M22 24h2M-10-15 4 0l-14 15M-30-19-13 0l-17 19' }),
  );
}

/**
 * Mehen's coiled serpent, from the tail on the outside to the head in the middle.
 * @returns {Layout}
 */
export function spiral() {
  const disc = { cx: SIDE / 2, cy: SIDE / 2 };
  const art = svg(
    'g',
    { class: 'coils' },
    svg('circle', { ...disc, r: SIDE / 2 - 2, class: 'box' }),
    svg('circle', { ...disc, r: SIDE / 2 - 14, class: 'ring' }),
    svg('path', { class: 'skin', d: stretch(TIP, 0) + stretch(LAST - 1, NAPE) }),
    ...[-0.6, -1.2, -1.8, -2.4].map((along) => svg('path', { class: 'skin band', d: stretch(along, along + 0.24) })),
    ...Array.from({ length: LAST - 1 }, (_, i) => segment(i + 1)),
    head(),
  );
  return { width: SIDE, height: SIDE, size: 84, art, centre };
}

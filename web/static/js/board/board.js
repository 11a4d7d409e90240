/** @import {Layout, Point, Setting, Side, Slide} from '../types.js' */
/** @import {Arrow} from './arrows.js' */
import { fill, part, svg } from '../dom.js';
import { animate, paced, wait } from '../motion.js';
import { drawArrow, drawLabel } from './arrows.js';
import { spiral } from './spiral.js';
import { LAST, squares } from './squares.js';

/**
 * A square that can be clicked. With `to`, its piece lights up and shows where it would go.
 * @typedef {{square: number, to?: number, label: string, pick: () => void}} Target
 */

/**
 * A square that only answers in words. With a label, it can be reached by keyboard too.
 * @typedef {{square: number, label?: string, pick: () => void}} Remark
 */

const CAPTURED = 0;
const NEXT_KEYS = /** @type {Record<string, number>} */ ({ ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 });

const phone = matchMedia('(max-width: 600px) and (orientation: portrait)');
const layers = { lights: svg('g'), pieces: svg('g'), arrows: svg('g'), flash: svg('g'), targets: svg('g'), remarks: svg('g') };
/** What is on the board, kept for when it is turned. */
const shown = { pieces: /** @type {number[][]} */ ([]), arrows: /** @type {Arrow[]} */ ([]), targets: /** @type {Target[]} */ ([]), remarks: /** @type {Remark[]} */ ([]) };
/** @type {Setting} */
let setting;
/** @type {Layout} */
let layout;

/** @param {Point} point */
const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @type {(side: string, size: number) => SVGElement} a side's piece, centred on the origin */
export const pieceImage = (side, size) => svg('image', { href: `art/${side}.svg`, x: -size / 2, y: -size / 2, width: size, height: size });

/** @param {Setting} next */
export function layBoard(next) {
  setting = next;
  Object.assign(shown, { pieces: [], arrows: [], targets: [], remarks: [] });
  draw();
}

function draw() {
  const coiled = setting.game === 'mehen';
  layout = coiled ? spiral() : squares(setting, phone.matches);
  part('stage').dataset.shape = coiled ? 'round' : phone.matches ? 'tall' : 'wide';
  part('board').setAttribute('viewBox', `0 0 ${layout.width} ${layout.height}`);
  const { targets, remarks, ...seen } = layers;
  fill(part('board'), svg('g', { 'aria-hidden': 'true' }, layout.art, ...Object.values(seen)), targets, remarks);
  fill(layers.pieces);
  showPieces(shown.pieces);
  showArrows(shown.arrows);
  showTargets(shown.targets);
  showRemarks(shown.remarks);
}

phone.addEventListener('change', () => setting && draw());

/**
 * Stands the pieces on their squares. Those that are already there are left alone.
 * @param {number[][]} pieces each side's squares
 */
export function showPieces(pieces) {
  shown.pieces = pieces;
  const wanted = new Set(pieces.flatMap((held, side) => held.map((square) => `${side}:${square}`)));
  for (const piece of [...layers.pieces.children]) {
    if (!wanted.delete(piece.getAttribute('data-piece') ?? '')) piece.remove();
  }
  for (const place of wanted) {
    const [side, square] = place.split(':').map(Number);
    const piece = layers.pieces.appendChild(svg('g', { 'data-piece': place }, pieceImage(setting.sides[side], layout.size)));
    piece.style.transform = translation(layout.centre(square, /** @type {Side} */ (side)));
  }
}

/** @param {Arrow[]} arrows the first is drawn on top */
export function showArrows(arrows) {
  shown.arrows = arrows;
  fill(layers.arrows, ...arrows.toReversed().map((arrow) => drawArrow(layout, arrow)), ...arrows.map((arrow) => drawLabel(layout, arrow)));
}

/** @param {number} square */
function box(square) {
  const { x, y } = layout.centre(square);
  const side = layout.size - 6;
  return { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 6 };
}

/** @param {Target[]} targets */
export function showTargets(targets) {
  shown.targets = targets;
  const buttons = targets.map(({ square, to, label, pick }, i) => {
    /** @param {KeyboardEvent} event */
    function onkeydown(event) {
      if (event.key === 'Enter' || event.key === ' ') pick();
      else if (event.key in NEXT_KEYS) buttons.at((i + NEXT_KEYS[event.key]) % buttons.length)?.querySelector('rect')?.focus();
      else return;
      event.preventDefault();
    }
    // The arrow is outside the button, so that a tap aimed at the button's middle lands on the piece.
    return svg(
      'g',
      { class: to !== undefined && to < square ? 'target backward' : 'target', onclick: pick, onkeydown },
      to !== undefined && drawArrow(layout, { from: square, to, kind: 'other' }),
      svg('rect', { ...box(square), class: 'reach', role: 'button', tabindex: 0, 'aria-label': label, 'data-square': square }),
    );
  });
  fill(layers.targets, ...buttons);
  fill(layers.lights, ...targets.map(({ square, to }) => to !== undefined && svg('rect', { ...box(square), class: 'light' })));
}

/** @param {Remark[]} remarks */
export function showRemarks(remarks) {
  shown.remarks = remarks;
  const touchable = remarks.map(({ square, label, pick }) => {
    const reachable = label ? { tabindex: 0, role: 'img', 'aria-label': label, onfocus: pick } : { 'aria-hidden': 'true' };
    return svg('rect', { ...box(square), ...reachable, class: 'remark', 'data-remark': square, onclick: pick });
  });
  fill(layers.remarks, ...touchable);
}

/** @param {string} words that stand on the board's upper edge for a moment */
export function flash(words) {
  const width = Math.min(layout.width - 16, 60 + 17 * words.length);
  const banner = svg(
    'g',
    { class: 'flash', transform: `translate(${layout.width / 2} 14)` },
    svg('rect', { x: -width / 2, y: -27, width, height: 54, rx: 27 }),
    svg('text', {}, words),
  );
  fill(layers.flash, banner);
  banner.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.8, 1] }, paced(1500));
}

/**
 * Moves a piece, square by square to its first landing and then straight to any other.
 * @param {Slide} slide
 * @param {AbortSignal} signal
 */
export async function slidePiece({ side, path: [from, to, onward] }, signal) {
  const piece = layers.pieces.querySelector(`[data-piece="${side}:${from}"]`);
  if (!piece) return;
  layers.pieces.append(piece); // on top of the others
  piece.removeAttribute('data-piece'); // the next scene replaces it, wherever it stops
  /** @type {(square: number, scale?: number, opacity?: number) => Keyframe} */
  const at = (square, scale = 1, opacity = 1) => ({ transform: `${translation(layout.centre(square, side))} scale(${scale})`, opacity });
  /** @type {(frames: Keyframe[], ms: number) => Promise<void>} */
  const move = (frames, ms) => wait(animate(piece, frames, ms, { fill: 'forwards' }), signal);

  if (to === CAPTURED) return move([at(from), at(from), at(from, 1.6, 0)], 750);
  const steps = Math.abs(to - from);
  const way = Array.from({ length: steps + 1 }, (_, i) => from + i * Math.sign(to - from));
  if (steps > 0) await move(way.map((square) => at(square, square === from || square === to ? 1 : 1.15, square > LAST ? 0 : 1)), 260 + 90 * steps);
  if (onward) {
    await move([at(to), at(to, 0.3, 0)], 600);
    await move([at(onward, 1.8, 0), at(onward)], 500);
  }
}

// Setting up a position by clicking or typing. Whether it is a legal one is for the server to say.

/** @import {Scene, Side} from '../types.js' */
import { showTargets } from '../board/board.js';
import { EVERY_SQUARE } from '../board/squares.js';
import { button, field, fill, html, part, row, select } from '../dom.js';
import { ask, setting, showPosition, sideIcon, sideName, tell } from '../stage.js';

/** @typedef {{pieces: number[][], tray: number[], actor: Side}} Draft */

const isCoiled = () => setting.game === 'mehen';

/** @param {Draft} draft */
function notation({ pieces, tray, actor }) {
  if (isCoiled()) return `${pieces.map(([space], side) => `${space}:${tray[side]}`).join('/')} ${setting.sides[actor]}`;
  const squares = pieces.map((held) => held.toSorted((a, b) => a - b).join(',') || '-').join('/');
  return `${squares} ${setting.sides[actor][0]}${setting.scored ? ` ${tray.join('-')}` : ''}`;
}

/**
 * Makes out as much as it can of a position that may be refused, or half typed.
 * @param {string} text
 * @returns {Draft}
 */
function sketch(text) {
  const [first, rest = ''] = text.trim().toLowerCase().split('/');
  const [, second, ending] = rest.match(/^\s*(?:[a-z]+(?=[\s:=]+\d))?([^a-z]*)(.*)/s) ?? [];
  const numbers = [first, second, ending].map((words) => words.match(/\d+/g)?.map(Number) ?? []);
  const sides = first.startsWith('s') ? [numbers[1], numbers[0]] : numbers.slice(0, 2);
  const actor = /^(s|lioness)/.test(ending) ? 1 : 0;
  if (isCoiled()) {
    return { actor, pieces: sides.map(([space]) => [EVERY_SQUARE.includes(space) ? space : 1]), tray: sides.map(([, reserve]) => reserve ?? setting.slots) };
  }
  return { actor, pieces: sides.map((held) => EVERY_SQUARE.filter((square) => held.includes(square))), tray: [0, 1].map((side) => numbers[2][side] ?? 0) };
}

/**
 * Turns the board over to editing, and returns the controls for the panel. The board follows the
 * box, and the box the board.
 * @param {Scene | undefined} scene of the position in the box, unless that is refused
 * @param {HTMLTextAreaElement} box
 * @param {() => void} changed is called after each change
 * @param {() => void} done
 */
export function editPosition(scene, box, changed, done) {
  /** @type {Draft} */
  let draft = scene ? { pieces: scene.pieces, tray: scene.tray, actor: scene.turn } : sketch(box.value);
  const counted = isCoiled() || setting.scored;
  let brush = 0;

  function show() {
    const tray = counted ? draft.tray : draft.pieces.map((held) => Math.max(setting.slots - held.length, 0));
    showPosition({ ...draft, tray, step: 'throw' });
    actor.value = String(draft.actor);
    counts.forEach((count, side) => count !== document.activeElement && (count.value = String(draft.tray[side])));
  }

  /** A piece that stands where none can rest must be there to click, to be taken away. */
  function offerSquares() {
    const squares = EVERY_SQUARE.filter((square) => isCoiled() || [...setting.squares, ...draft.pieces.flat()].includes(square));
    showTargets(squares.map((square) => ({ square, label: `Square ${square}`, pick: () => paint(square) })));
  }

  /** @param {Partial<Draft>} changes */
  function change(changes) {
    box.value = notation(Object.assign(draft, changes));
    tell(`The position is ${box.value}.`);
    show();
    changed();
  }

  /** @param {number} square */
  function paint(square) {
    const had = draft.pieces[brush].includes(square);
    const pieces = draft.pieces.map((held, side) => {
      if (isCoiled()) return side === brush ? [square] : held;
      return [...held.filter((other) => other !== square), ...(side === brush && !had ? [square] : [])];
    });
    change({ pieces });
  }

  const brushes = [0, 1].map((side) => {
    const choose = () => brushes.forEach((other, i) => other.setAttribute('aria-pressed', String(i === (brush = side))));
    return html('button', { type: 'button', onclick: choose, 'aria-pressed': String(side === brush) }, sideIcon(side), sideName(side));
  });
  const actor = select([0, 1].map((side) => [String(side), sideName(side)]), '');
  actor.addEventListener('input', () => change({ actor: /** @type {Side} */ (Number(actor.value)) }));
  const counts = [0, 1].map((side) => {
    const count = html('input', { type: 'number', min: 0, max: setting.slots });
    count.addEventListener('input', () => change({ tray: draft.tray.with(side, Number(count.value)) }));
    return count;
  });
  const instruct = () => tell(isCoiled() ? 'Choose a marble, then click its space.' : 'Click a square to put a piece on it, and again to take it away.');
  box.addEventListener('input', () => {
    draft = sketch(/^\s*start\s*$/i.test(box.value) ? setting.start.position : box.value);
    instruct();
    offerSquares();
    show();
    changed();
  });

  fill(part('offer'), ...brushes, !isCoiled() && button('Clear board', () => change({ pieces: [[], []] })), button('Done', done, { class: 'primary' }));
  instruct();
  offerSquares();
  show();
  ask('Set up the position.');
  const trays = counts.map((count, side) => field(`${sideName(side)}: ${isCoiled() ? 'reserve' : 'off'}`, count));
  return html('div', { class: 'stack' }, field(isCoiled() ? 'To hide' : 'To throw', actor), counted && row(...trays));
}

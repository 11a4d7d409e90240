// Setting up a position by clicking. Whether it is a legal one is for the server to say.

/** @import {Scene, Side} from '../types.js' */
import { showPieces, showTargets } from '../board/board.js';
import { EVERY_SQUARE } from '../board/squares.js';
import { button, field, fill, html, part, row, select } from '../dom.js';
import { ask, setting, showScene, sideIcon, sideName, tell } from '../stage.js';

/** @typedef {{pieces: number[][], tray: number[], actor: Side}} Draft */

/** @param {Draft} draft */
function notation({ pieces, tray, actor }) {
  if (setting.game === 'mehen') return `${pieces.map(([space], side) => `${space}:${tray[side]}`).join('/')} ${setting.sides[actor]}`;
  const squares = pieces.map((held) => held.toSorted((a, b) => a - b).join(',') || '-').join('/');
  return `${squares} ${setting.sides[actor][0]}${setting.scored ? ` ${tray.join('-')}` : ''}`;
}

/**
 * Turns the board over to editing, and returns the controls for the panel.
 * @param {Scene} scene to start from
 * @param {(position: string) => void} changed is told the position at first, and after each change
 * @param {() => void} done
 */
export function editPosition(scene, changed, done) {
  /** @type {Draft} */
  const draft = { pieces: scene.pieces, tray: [...scene.tray], actor: scene.turn };
  const coiled = setting.game === 'mehen';
  let brush = 0;

  /** @param {number} square */
  function paint(square) {
    const had = draft.pieces[brush].includes(square);
    draft.pieces = draft.pieces.map((held, side) => {
      if (coiled) return side === brush ? [square] : held;
      return [...held.filter((other) => other !== square), ...(side === brush && !had ? [square] : [])];
    });
    showPieces(draft.pieces);
    report();
  }

  function report() {
    changed(notation(draft));
    tell(`The position is ${notation(draft)}.`);
  }

  /** @param {Partial<Draft>} changes */
  function show(changes) {
    showScene({ ...Object.assign(draft, changes), step: 'throw' });
    showTargets((coiled ? EVERY_SQUARE : setting.squares).map((square) => ({ square, label: `Square ${square}`, pick: () => paint(square) })));
    fill(part('offer'), ...brushes, button('Done', done, { class: 'primary' }));
    report();
  }

  const brushes = [0, 1].map((side) => {
    const choose = () => brushes.forEach((other, i) => other.setAttribute('aria-pressed', String(i === (brush = side))));
    return html('button', { type: 'button', onclick: choose, 'aria-pressed': String(side === brush) }, sideIcon(side), sideName(side));
  });
  // On input: a change is reported as the mouse goes down elsewhere, too late to redraw what it is on.
  const actor = select([0, 1].map((side) => [String(side), sideName(side)]), String(draft.actor));
  actor.addEventListener('input', () => show({ actor: /** @type {Side} */ (Number(actor.value)) }));
  const trays = draft.tray.map((held, side) => {
    const count = html('input', { type: 'number', min: 0, max: setting.slots, value: held });
    count.addEventListener('input', () => show({ tray: draft.tray.with(side, Number(count.value)) }));
    return field(`${sideName(side)}: ${coiled ? 'reserve' : 'off'}`, count);
  });

  part('chance').hidden = true;
  show({});
  tell(coiled ? 'Choose a marble, then click its space.' : 'Click a square to put a piece on it, and again to take it away.');
  ask('Set up the position.');
  return html(
    'div',
    { class: 'stack' },
    row(field(coiled ? 'To hide' : 'To throw', actor), !coiled && button('Clear board', () => show({ pieces: [[], []] }))),
    (coiled || setting.scored) && row(...trays),
  );
}

// The ranked moves of a position, in the panel and on the board.

/** @import {Analysis, RankedMove, RankedThrow, Scene} from '../types.js' */
import * as api from '../api.js';
import { showArrows } from '../board/board.js';
import { button, fill, html, note } from '../dom.js';
import { lightPieces } from '../offer.js';
import { ask, showChance, showScene, sideName, tell } from '../stage.js';
import { oneAtATime } from '../tasks.js';
import { chance, percent, points, provenance } from '../words.js';

/**
 * @typedef {object} Choosing
 * @property {number} chosen the throw to show first; any other number gives the likeliest
 * @property {(thrown: number) => void} show is told each throw that is shown
 * @property {(thrown: number, move: RankedMove) => void} follow is told a move that is clicked
 */

/**
 * Puts an analysis on the stage, and returns its part of the panel.
 * @param {Scene} scene
 * @param {Analysis} analysis
 * @param {Choosing} choosing
 * @param {AbortSignal} signal
 */
export function showRanking(scene, analysis, choosing, signal) {
  const { throws, hide = [], guess = [], depth } = analysis;
  showScene(scene);
  showChance(analysis, scene.turn);
  tell(`${provenance(analysis)}${depth ? `, ${depth} throws ahead` : ''}.`);
  ask(scene.result ?? `${sideName(scene.turn)} to ${scene.step}: ${chance(analysis, 2)} to win.`);
  if (!throws) return html('div', { class: 'stack' }, hide.length > 0 && strategies(scene, hide, guess));

  const run = oneAtATime(signal);
  const list = html('ol', { class: 'ranks', 'aria-label': 'Moves, best first' });
  const tabs = throws.map((ranked) => {
    const odds = `${ranked.odds * 16} in 16`;
    const tab = button(String(ranked.throw), () => open(ranked), { 'aria-label': `A throw of ${ranked.throw}, which comes ${odds}` });
    tab.append(html('small', {}, odds));
    return tab;
  });

  /** @param {RankedThrow} ranked */
  const open = (ranked) =>
    run(async (signal) => {
      const { scene: thrown } = await api.step({ rules: scene.rules, position: scene.position, begun: ranked.throw }, signal);
      tabs.forEach((tab, i) => tab.setAttribute('aria-pressed', String(throws[i] === ranked)));
      choosing.show(ranked.throw);
      fill(list, ...showMoves(thrown, ranked.moves, (move) => choosing.follow(ranked.throw, move)));
    });

  open(throws.find((ranked) => ranked.throw === choosing.chosen) ?? throws.reduce((a, b) => (b.odds > a.odds ? b : a)));
  return html('div', { class: 'stack' }, html('div', { class: 'tabs', role: 'group', 'aria-label': 'Throws' }, ...tabs), list);
}

/**
 * Draws one throw's moves on the board, and returns their entries for the list.
 * @param {Scene} scene after the throw
 * @param {RankedMove[]} moves
 * @param {(move: RankedMove) => void} follow
 */
function showMoves(scene, moves, follow) {
  const choices = moves.flatMap(({ move }) => scene.choices.filter(({ action }) => action === move));
  showScene(scene);
  if (choices[0].from) showArrows(choices.map((choice, i) => ({ ...choice, kind: i ? 'other' : 'best', label: chance(moves[i]) })));
  lightPieces(choices, (action) => follow(moves[choices.findIndex((choice) => choice.action === action)]));
  return moves.map((move, i) =>
    html(
      'li',
      {},
      html(
        'button',
        { type: 'button', onclick: () => follow(move), title: provenance(move) },
        html('code', {}, move.move),
        html('small', { class: move.exact ? 'badge exact' : 'badge' }, move.exact ? 'exact' : 'estimate'),
        html('span', { class: 'loss' }, i ? `−${points(move.loss)}` : 'best'),
        html('b', {}, chance(move, 2)),
        html('small', {}, choices[i].reason ?? ''),
      ),
    ),
  );
}

/**
 * Mehen's best play: the odds with which each side should choose each number.
 * @param {Scene} scene
 * @param {number[]} hide
 * @param {number[]} guess
 */
function strategies({ turn }, hide, guess) {
  /** @type {(share: number, side: number) => HTMLElement} */
  function cell(share, side) {
    const bar = html('i', { class: `side${side}` });
    bar.style.width = percent(share);
    return html('td', {}, percent(share), bar);
  }
  const heads = ['Marbles', `${sideName(turn)} hides`, `${sideName(1 - turn)} guesses`].map((text) => html('th', { scope: 'col' }, text));
  const rows = hide.map((share, i) => html('tr', {}, html('th', { scope: 'row' }, String(i + 1)), cell(share, turn), cell(guess[i], 1 - turn)));
  return html(
    'div',
    { class: 'stack' },
    html('table', { class: 'odds' }, html('tr', {}, ...heads), ...rows),
    note('Choose by lot with these odds, and no habit of the other side can do better against you.'),
  );
}

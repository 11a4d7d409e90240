// The ranked moves of a position, in the panel and on the board.

/** @import {Analysis, RankedMove, RankedThrow, Scene, Turn} from '../types.js' */
import * as api from '../api.js';
import { arrowOf } from '../board/arrows.js';
import { showArrows } from '../board/board.js';
import { button, fill, form, headings, html, note, part } from '../dom.js';
import { passFocusTo } from '../focus.js';
import { lightPieces, waitButton } from '../offer.js';
import { borrowedNote } from '../settings.js';
import { ask, setting, showChance, showScene, sideName, tell } from '../stage.js';
import { oneAtATime } from '../tasks.js';
import { chance, percent, points, provenance } from '../words.js';

/**
 * @typedef {object} Choosing
 * @property {HTMLElement} throws is given a second set of the throws' tabs, for screens with the panel out of sight
 * @property {number} chosen the throw to show first; any other number gives the likeliest
 * @property {(thrown: number) => void} show is told each throw that is shown
 * @property {(turn: Turn) => void} follow is told a turn that is chosen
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
  const { rules, position } = scene;
  const run = oneAtATime(signal);
  /** @type {(begun: number, action: string) => void} */
  const play = (begun, action) =>
    run(async (signal) => {
      const turn = /** @type {Turn} */ (await api.step({ rules, position, begun, action }, signal));
      passFocusTo('moves');
      choosing.follow(turn);
    });

  showScene(scene);
  showChance(analysis, scene.turn);
  tell(`${provenance(analysis)}${depth ? `, ${depth} throws ahead` : ''}.`);
  const worth = setting.scored ? `a score of ${chance(analysis, 2)}, with draws as half` : `${chance(analysis, 2)} to win`;
  ask(scene.result ?? `${sideName(scene.turn)} to ${scene.step}: ${worth}.`);
  if (!throws) return html('div', { class: 'stack' }, hide.length > 0 && strategies(scene, [hide, guess], play));

  const list = html('ol', { class: 'ranks', 'aria-label': 'Moves, best first', 'data-key': 'moves' });
  /** @param {RankedThrow} ranked */
  const open = (ranked) =>
    run(async (signal) => {
      const { scene: thrown } = await api.step({ rules, position, begun: ranked.throw }, signal);
      for (const { children } of tabs) throws.forEach((other, i) => children[i].setAttribute('aria-pressed', String(other === ranked)));
      choosing.show(ranked.throw);
      fill(list, ...showMoves(thrown, ranked.moves, (action) => play(ranked.throw, action)));
    });
  const tabs = [throwTabs(throws, open), throwTabs(throws, open)];
  fill(choosing.throws, tabs[1]);
  open(throws.find((ranked) => ranked.throw === choosing.chosen) ?? throws.reduce((a, b) => (b.odds > a.odds ? b : a)));
  return html('div', { class: 'stack' }, tabs[0], list, borrowedNote('estimates come from', analysis.network));
}

/**
 * @param {RankedThrow[]} throws
 * @param {(ranked: RankedThrow) => void} open
 */
function throwTabs(throws, open) {
  const tabs = throws.map((ranked) => {
    const odds = `${Math.round(ranked.odds * setting.total)} in ${setting.total}`;
    const tab = button(String(ranked.throw), () => open(ranked), { 'aria-label': `A throw of ${ranked.throw}, which comes ${odds}` });
    tab.append(html('small', {}, odds));
    return tab;
  });
  return html('div', { class: 'tabs', role: 'group', 'aria-label': 'Throws', 'data-key': 'throws' }, ...tabs);
}

/**
 * The cells of a move in a ranked list.
 * @param {Pick<RankedMove, 'move' | 'win' | 'exact' | 'loss'>} move
 * @param {string} label
 * @param {string} [reason]
 */
export const rankCells = (move, label, reason) => [
  html('code', {}, move.move),
  html('small', { class: 'badge' }, label),
  html('span', { class: 'loss' }, move.loss > 0 ? `${move.exact ? '' : '≈'}−${points(move.loss)}` : 'best'),
  html('b', {}, chance(move, 2)),
  html('small', {}, reason ?? ''),
];

/**
 * Draws one throw's moves on the board, and returns their entries for the list.
 * @param {Scene} scene after the throw
 * @param {RankedMove[]} moves
 * @param {(action: string) => void} play
 */
function showMoves(scene, moves, play) {
  const choices = moves.flatMap(({ move }) => scene.choices.filter(({ action }) => action === move));
  showScene(scene);
  showArrows(choices.flatMap((choice, i) => arrowOf(choice, i ? 'other' : 'best', chance(moves[i]))));
  lightPieces(choices, play);
  fill(part('offer'), waitButton(choices, play));
  return moves.map((move, i) => {
    const attributes = { type: 'button', onclick: () => play(move.move), title: provenance(move), class: move.exact && 'exact' };
    return html('li', {}, html('button', attributes, ...rankCells(move, move.exact ? 'exact' : 'estimate', choices[i].reason)));
  });
}

/**
 * Mehen's best play: the odds with which each side should choose each number. Any pair of
 * numbers can be played.
 * @param {Scene} scene
 * @param {number[][]} odds of hiding, and of guessing
 * @param {(hidden: number, guess: string) => void} play
 */
function strategies({ turn }, odds, play) {
  const titles = [`${sideName(turn)} hides`, `${sideName(1 - turn)} guesses`];
  const radios = odds.map((shares, step) =>
    shares.map((_, i) =>
      html('input', { type: 'radio', name: step ? 'guess' : 'hide', value: i + 1, checked: i === shares.indexOf(Math.max(...shares)), 'aria-label': `${titles[step]} ${i + 1}` }),
    ),
  );
  /** @type {(step: number, i: number) => HTMLElement} */
  function cell(step, i) {
    const bar = html('i', { class: `side${turn ^ step}` });
    bar.style.width = percent(odds[step][i]);
    return html('td', {}, html('label', { class: 'tick' }, radios[step][i], percent(odds[step][i])), bar);
  }
  const rows = odds[0].map((_, i) => html('tr', {}, html('th', { scope: 'row' }, String(i + 1)), cell(0, i), cell(1, i)));
  /** @param {number} step */
  const chosen = (step) => radios[step].findIndex((radio) => radio.checked) + 1;
  const player = html('button', { 'data-key': 'moves' }, 'Play these two numbers');
  return form(
    () => play(chosen(0), String(chosen(1))),
    { class: 'stack' },
    html('table', { class: 'odds' }, headings('Marbles', ...titles), ...rows),
    player,
    note('Choose by lot with these odds, and no habit of the other side can do better against you.'),
  );
}

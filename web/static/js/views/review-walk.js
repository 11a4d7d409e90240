// Stepping through a graded game.

/** @import {Replay} from '../types.js' */
/** @import {Arrow} from '../board/arrows.js' */
/** @import {Review, ReviewedMove} from './review.js' */
import * as api from '../api.js';
import { showArrows } from '../board/board.js';
import { button, html, note } from '../dom.js';
import { go } from '../links.js';
import { scrollingList } from '../log.js';
import { ask, showChance, showScene, showTools, sideIcon, sideName, tell } from '../stage.js';
import { oneAtATime } from '../tasks.js';
import { capital, points } from '../words.js';
import { drawGraph } from './graph.js';

/** @type {(share: number, exact: boolean) => string} */
const amount = (share, exact) => (exact ? '' : '≈') + points(share);

/** @type {(share: number, exact: boolean) => string} */
const swing = (share, exact) => `${exact ? '' : '≈'}${share < 0 ? '−' : '+'}${points(Math.abs(share))}`;

/** @param {ReviewedMove} move */
function judge({ move, best, loss, luck, exact, mark, guess_loss: guessLoss, best_reason: reason }) {
  const grade = loss > 0 && move !== best
    ? `${mark ? `${capital(mark)}: it` : 'It'} loses ${amount(loss, exact)}. Best is ${best}${reason ? ` (${reason})` : ''}.`
    : 'Nothing was better.';
  return `${grade}${guessLoss ? ` The guess loses ${amount(guessLoss, exact)}.` : ''} Luck ${swing(luck, exact)}.`;
}

/** @param {Review} review */
function totals({ sides, exact }) {
  const heads = ['Player', 'Lost', 'Luck', 'Play'].map((text) => html('th', { scope: 'col' }, text));
  const rows = sides.map(({ player, loss, luck, rating }, side) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, sideIcon(side), html('bdi', {}, player || sideName(side))),
      ...[amount(loss, exact), swing(luck, exact), rating].map((text) => html('td', {}, text)),
    ),
  );
  return html('table', { class: 'totals' }, html('tr', {}, ...heads), ...rows);
}

/**
 * Puts a review on the stage, at its worst move, and returns its parts of the panel.
 * @param {Replay} replay
 * @param {Review} review
 * @param {AbortSignal} signal
 */
export function walkReview({ start, turns, record }, review, signal) {
  const { moves } = review;
  const scenes = [start, ...turns.map(({ scene }) => scene)];
  const names = review.sides.map(({ player }) => player ?? '');
  const run = oneAtATime(signal);
  let at = 0;

  /** @param {number} next the move to show, from 0; one past the last shows the end */
  const show = (next) =>
    run(async (signal) => {
      at = Math.min(Math.max(next, 0), moves.length);
      const move = moves.at(at);
      const { rules, position } = scenes[at];
      const { scene } = await api.step({ rules, position, begun: move?.throw }, signal);
      showScene(scene, names);
      const source = at ? moves[at - 1] : { first_win: review.first_win, exact: (move ?? review).exact };
      showChance({ win: source.first_win, exact: source.exact || !!scene.result }, 0);
      graph.pointAt(Math.min(at + 1, moves.length));
      entries.forEach((entry, i) => entry.setAttribute('aria-current', String(i === at)));
      list.scrollTop = (entries.at(at)?.offsetTop ?? list.scrollHeight) - list.clientHeight / 2;
      tell(move ? `Move ${at + 1}. ${turns[at].played.says}` : '');
      ask(move ? judge(move) : (scene.result ?? 'The record ends here.'));

      /** @type {(action: string | undefined, kind: Arrow['kind'], label: string) => Arrow[]} */
      const arrow = (action, kind, label) => scene.choices.filter((c) => c.from && c.action === action).map((c) => ({ ...c, kind, label }));
      showArrows([...arrow(move?.best, 'best', 'best'), ...(move?.move === move?.best ? [] : arrow(move?.move, 'bad', 'played'))]);
    });

  const graph = drawGraph(review, (played) => show(played - 1));
  const entries = moves.map((move, i) => {
    const mark = move.mark ?? move.guess_mark;
    return html(
      'button',
      { type: 'button', tabindex: -1, onclick: () => show(i) },
      html('small', {}, String(i + 1)),
      sideIcon(turns[i].played.side),
      html('code', {}, turns[i].played.turn),
      mark && html('span', { class: `badge ${mark}` }, `${mark} ${amount(move.mark ? move.loss : (move.guess_loss ?? 0), move.exact)}`),
    );
  });
  const list = scrollingList('Moves');
  list.append(...entries.map((entry) => html('li', {}, entry)));

  const marked = moves.flatMap((move, i) => (move.mark || move.guess_mark ? [i] : []));
  showTools(
    button('‹', () => show(at - 1), { 'aria-label': 'The move before' }),
    button('›', () => show(at + 1), { 'aria-label': 'The next move' }),
    button('Next mistake', () => show(marked.find((i) => i > at) ?? marked[0]), { disabled: marked.length === 0 }),
    button('Analyse', () => go('analyse', { rules: start.rules, position: scenes[at].position, throw: moves.at(at)?.throw })),
    html('a', { class: 'button', download: 'senet-game.txt', href: `data:text/plain;charset=utf-8,${encodeURIComponent(record)}` }, 'Save'),
  );
  show(moves.reduce((worst, move, i) => (move.loss > moves[worst].loss ? i : worst), 0));
  const verdict = review.verdict && note(review.verdict.join(' ').replaceAll('~', '≈'));
  return [graph.element, verdict, totals(review), list, note(`In points: hundredths of a win. ${review.exact ? 'Every figure is exact.' : '≈ marks an estimate.'}`)];
}

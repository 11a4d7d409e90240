// Stepping through a graded game.

/** @import {Replay} from '../types.js' */
/** @import {Loss, Review, ReviewedMove} from './review.js' */
import * as api from '../api.js';
import { button, headings, html, note } from '../dom.js';
import { copyLink, go } from '../links.js';
import { scrollingList } from '../log.js';
import { saveButton } from '../save.js';
import { borrowedNote } from '../settings.js';
import { ask, bringStageIntoSight, setting, showChance, showScene, showTools, sideIcon, sideName, tell } from '../stage.js';
import { oneAtATime } from '../tasks.js';
import { resultInWords } from '../teaching.js';
import { capital, isComputer, points } from '../words.js';
import { drawGraph } from './graph.js';
import { amount, pageWords, showAgainstBest, unitsNote } from './grades.js';

/** @type {(share: number, exact: boolean) => string} */
const swing = (share, exact) => `${exact ? '' : '≈'}${share < 0 ? '−' : '+'}${points(Math.abs(share))}`;

/** @param {Loss} loss */
const culprit = ({ by }) => sideIcon(setting.sides.indexOf(by));

/**
 * @param {ReviewedMove} move
 * @param {Loss[]} losses in it
 */
function judge(move, losses) {
  const grades = losses.map(({ by, cost, exact, mark, chosen, advice }) =>
    `${capital(mark ?? 'a slip')} by the ${by}: ${move.throw ? 'it' : chosen} loses ${amount(cost, exact)}. ${advice}`,
  );
  return `${grades.join(' ') || 'Nothing was better.'} ${move.throw ? 'Luck' : 'The hider’s luck'} ${swing(move.luck, move.exact)}.`;
}

/** @param {Review} review */
function totals({ sides, exact }) {
  const rows = sides.map(({ player, loss, luck, rating }, side) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, sideIcon(side), html('bdi', {}, player || sideName(side))),
      ...[amount(loss, exact), swing(luck, exact), rating].map((text) => html('td', {}, text)),
    ),
  );
  return html('table', { class: 'totals' }, headings('Player', 'Lost', 'Luck', 'Play'), ...rows);
}

/**
 * @param {Loss} loss
 * @param {() => void} onclick
 */
const worstEntry = (loss, onclick) =>
  html(
    'button',
    { type: 'button', onclick },
    html('span', {}, culprit(loss), ` Move ${loss.number}, ${loss.by}`),
    html('span', { class: `badge ${loss.mark}` }, `${loss.mark} ${amount(loss.cost, loss.exact)}`),
    html('small', {}, `Played: ${loss.chosen}`),
    html('small', {}, `Best: ${loss.better}`),
  );

/**
 * @typedef {object} Walking
 * @property {string} record
 * @property {number} first the move to show, from 1; 0 for the worst
 * @property {(move: number) => void} show is told each move that is shown
 * @property {() => void} practise
 */

/**
 * Puts a review on the stage, and returns its parts of the panel.
 * @param {Replay} replay
 * @param {Review} review
 * @param {Walking} walking
 * @param {AbortSignal} signal
 */
export function walkReview({ start, turns, end }, review, walking, signal) {
  const { moves, losses, worst } = review;
  const scenes = [start, ...turns.map(({ scene }) => scene)];
  const names = review.sides.map(({ player }) => player ?? '');
  // That is what the page calls a person who gives no name, against the computer alone.
  const you = [0, 1].find((side) => names[side] === 'You' && isComputer(names[1 - side]));
  /** @param {number} i */
  const lossesAt = (i) => losses.filter(({ number }) => number === i + 1);
  const run = oneAtATime(signal);
  let at = 0;

  /** @param {number} next the move to show, from 0; one past the last shows the end */
  const show = (next) =>
    run(async (signal) => {
      at = Math.min(Math.max(next, 0), moves.length);
      walking.show(at + 1);
      const move = moves.at(at);
      const { rules, position } = scenes[at];
      const { scene } = move ? await api.step({ rules, position, begun: move.throw }, signal) : { scene: end };
      showScene(scene, names);
      const source = at ? moves[at - 1] : { first_win: review.first_win, exact: (move ?? review).exact };
      showChance(scene.result ? { win: scene.score, exact: true } : { win: source.first_win, exact: source.exact }, 0);
      graph.pointAt(Math.min(at + 1, moves.length));
      entries.forEach((entry, i) => entry.setAttribute('aria-current', String(i === at)));
      worstEntries.forEach((entry, i) => entry.setAttribute('aria-current', String(worst[i].number === at + 1)));
      list.scrollTop = (entries.at(at)?.offsetTop ?? list.scrollHeight) - list.clientHeight / 2;
      tell(move ? `Move ${at + 1}. ${turns[at].played.says}` : (scene.ending ?? ''));
      ask(move ? judge(move, lossesAt(at)) : resultInWords(scene, names, you) || 'The record ends here.');
      if (move) showAgainstBest(scene, move.move, move.best, 'played');
    });

  /** @param {number} next is picked in the panel, from which the board may be out of sight */
  function pick(next) {
    show(next).then(bringStageIntoSight);
  }

  const graph = drawGraph(review, (played) => pick(played - 1));
  const entries = turns.map(({ played }, i) =>
    html(
      'button',
      { type: 'button', tabindex: -1, onclick: () => pick(i) },
      html('small', {}, String(i + 1)),
      sideIcon(played.side),
      html('code', {}, played.turn),
      ...lossesAt(i).map(({ by, cost, exact, mark }) => mark && html('span', { class: `badge ${mark}` }, `${played.sticks ? '' : `${by}’s `}${mark} ${amount(cost, exact)}`)),
    ),
  );
  const list = scrollingList('Moves');
  list.append(...entries.map((entry) => html('li', {}, entry)));
  const worstEntries = worst.map((loss) => worstEntry(loss, () => pick(loss.number - 1)));

  const marked = losses.flatMap(({ number, mark }) => (mark ? [number - 1] : []));
  showTools(
    button('‹', () => show(at - 1), { 'aria-label': 'The move before' }),
    button('›', () => show(at + 1), { 'aria-label': 'The next move' }),
    button('Next mistake', () => show(marked.find((i) => i > at) ?? marked[0]), { disabled: marked.length === 0 }),
    button('Analyse', () => go('analyse', { rules: start.rules, position: scenes[at].position, throw: moves.at(at)?.throw })),
  );
  show((Math.trunc(walking.first) || (losses.toSorted((a, b) => b.cost - a.cost)[0]?.number ?? 1)) - 1);
  return [
    html('div', { class: 'row actions' }, button('Practise', walking.practise, { title: 'Try the mistakes again' }), saveButton(() => walking.record, signal), copyLink('Copy link')),
    graph.element,
    review.verdict && note(pageWords(review.verdict.join(' '))),
    totals(review),
    list,
    html('h3', {}, worst.length > 0 ? 'The worst moves' : 'No move earned a mark'),
    html('ol', { class: 'worst', 'aria-label': 'The worst moves' }, ...worstEntries.map((entry) => html('li', {}, entry))),
    unitsNote(review.exact, 'Analyse looks further ahead.'),
    borrowedNote('estimates come from', review.network),
  ];
}

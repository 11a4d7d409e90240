/** @import {View} from '../types.js' */
/** @import {Shelf} from './shelf.js' */
import { alertWith, clearAlert } from '../alerts.js';
import * as api from '../api.js';
import { button, field, fileField, fill, form, html, note, part, select } from '../dom.js';
import { draft, keepTyping } from '../drafts.js';
import { showFailure } from '../failure.js';
import { followLink, go, link, settle } from '../links.js';
import { offerButtons } from '../offer.js';
import { changeRules, rulesHeading } from '../settings.js';
import { ask, lastRules, setting, showScene, tell, useRules } from '../stage.js';
import { oneAtATime } from '../tasks.js';
import { sentence } from '../words.js';
import { walkReview } from './review-walk.js';
import { keptShelf, readShelf } from './shelf.js';

/** @typedef {{throw: number, move: string, best: string, luck: number, exact: boolean, first_win: number}} ReviewedMove */
/** @typedef {{player?: string, loss: number, luck: number, rating: string}} ReviewedSide */
/** @typedef {{number: number, by: string, cost: number, exact: boolean, mark?: string, chosen: string, better: string, advice: string}} Loss */

/**
 * @typedef {object} Review
 * @property {boolean} exact
 * @property {number} first_win
 * @property {ReviewedSide[]} sides
 * @property {ReviewedMove[]} moves
 * @property {Loss[]} losses
 * @property {Loss[]} worst
 * @property {string[]} [verdict]
 * @property {string} [network]
 */

const pasted = draft('record');

/**
 * The address of the game in hand.
 * @param {Shelf} shelf
 * @param {number} [move] from 1
 */
function addressOf({ games, at }, move) {
  const { record } = games[at];
  return record ? { move, record } : { game: at + 1 };
}

/** @param {Shelf} shelf */
const open = (shelf) => go('review', addressOf(shelf), shelf);

/**
 * Grading a recorded game. The address holds the record, the move, and whether the review is a quick one.
 * @type {View}
 */
export async function review(params, signal) {
  await useRules(params.get('rules') ?? lastRules(), signal);
  const record = params.get('record') ?? '';
  /** @param {string} cause */
  function handBack(cause) {
    pasted.write(record);
    settle('review', { rules: setting.rules });
    alertWith(cause);
  }
  const shelf = keptShelf() ?? (record.trim() && (await readShelf(record, setting.rules, signal).catch(api.ifRefused(handBack))));
  if (shelf) await showGame(shelf, Number(params.get('move')), params.has('quick'), signal);
  else showDoor(signal);
}

/** @param {AbortSignal} signal */
function showDoor(signal) {
  const run = oneAtATime(signal);
  /** @param {string | Blob} source */
  const load = (source) =>
    run(async (signal) => {
      clearAlert();
      open(await readShelf(source, setting.rules, signal));
    });
  const typed = keepTyping(html('textarea', { name: 'record', rows: 8, spellcheck: 'false', placeholder: '3:1x4 2:10-12 …' }), pasted);
  function submit() {
    pasted.write(typed.value);
    if (!followLink(typed.value)) load(typed.value);
  }

  showScene(setting.start);
  tell('Every move is graded against the best, and luck is told apart from skill.');
  ask('Where was the game won or lost?');
  fill(
    part('panel'),
    rulesHeading(changeRules((rules) => go('review', { rules, record: typed.value }))),
    form(submit, { class: 'stack door' }, field('Paste a game record', typed), html('button', { class: 'primary' }, 'Review')),
    fileField('Or open a file', load),
    note('A record’s own Rules tag comes before the rules chosen here.'),
  );
}

/**
 * @param {Shelf} shelf
 * @param {number} move to show first, from 1; 0 for the worst
 * @param {boolean} quick
 * @param {AbortSignal} signal
 */
async function showGame(shelf, move, quick, signal) {
  const { record } = shelf.games[shelf.at];
  const [heading, body] = [html('div'), html('div', { class: 'stack reviewed' })];
  // A text that needs no mending is done with.
  const another = html('a', { class: 'button', href: link('review'), onclick: () => shelf.text || pasted.clear() }, 'Another');
  const showHeading = () => fill(heading, rulesHeading(another));
  /** @param {number} shown */
  const show = (shown) => settle('review', { quick, ...addressOf(shelf, (move = shown)) }, shelf);
  // The way to the other games comes first, whatever becomes of this one.
  fill(part('panel'), showHeading(), shelf.games.length > 1 && gameChooser(shelf), body);
  show(move);
  showScene(setting.start);
  tell('');
  if (!record) return showFault(shelf);

  const otherDepth = button(quick ? 'Review in full' : 'Quick review', () => go('review', { quick: !quick, ...addressOf(shelf, move) }, shelf));
  ask('Reviewing the game…');
  try {
    const replay = await api.replay(record, signal);
    await useRules(replay.start.rules, signal);
    showHeading();
    fill(part('offer'), !quick && otherDepth);
    const graded = await api.review(record, quick, signal);
    const walking = { record, first: move, show, practise: () => go('practice', { record, quick }, shelf) };
    const caveat = quick && !graded.exact && html('div', { class: 'row' }, note('This quick review looks one throw ahead.'), otherDepth);
    fill(body, caveat, ...walkReview(replay, graded, walking, signal));
  } catch (error) {
    signal.throwIfAborted();
    showFailure('The review was not finished.', error, !quick && !(error instanceof api.Refusal) && otherDepth);
  }
}

/** @param {Shelf} shelf whose game in hand cannot be read */
function showFault(shelf) {
  const { games, at, text } = shelf;
  const next = games.findIndex((game, i) => i > at && game.record);
  function mend() {
    pasted.write(text ?? '');
    go('review');
  }
  tell(sentence(games[at].fault ?? ''));
  ask(`Game ${at + 1} cannot be read.`);
  offerButtons(next >= 0 && button(`Go to game ${next + 1}`, () => open({ ...shelf, at: next }), { class: 'primary' }), !!text && button('Mend the text', mend));
}

/** @param {Shelf} shelf */
function gameChooser(shelf) {
  const { games, at } = shelf;
  /** @param {number} at */
  const choose = (at) => open({ ...shelf, at });
  const titles = games.map(({ record, players }, i) => /** @type {[string, string]} */ ([String(i), `${i + 1}. ${record ? players.join(' against ') : 'Cannot be read'}`]));
  const list = select(titles, String(at), { name: 'game', onchange: () => choose(Number(list.value)) });
  return html(
    'div',
    { class: 'row games', 'data-key': 'games' },
    field(`Game ${at + 1} of ${games.length}`, list),
    button('Earlier', () => choose(at - 1), { disabled: at === 0 }),
    button('Later', () => choose(at + 1), { disabled: at === games.length - 1 }),
  );
}

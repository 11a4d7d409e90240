/** @import {View} from '../types.js' */
/** @import {Shelf} from './shelf.js' */
import * as api from '../api.js';
import { button, field, fileField, fill, form, html, note, part, select } from '../dom.js';
import { followLink, go, link, settle } from '../links.js';
import { offerButtons } from '../offer.js';
import { changeRules, rulesHeading } from '../settings.js';
import { ask, lastRules, setting, showScene, tell, useRules } from '../stage.js';
import { clearAlert, oneAtATime } from '../tasks.js';
import { capital } from '../words.js';
import { walkReview } from './review-walk.js';
import { keptShelf, readShelf } from './shelf.js';

/** @typedef {{throw: number, move: string, best: string, luck: number, exact: boolean, first_win: number}} ReviewedMove */
/** @typedef {{player?: string, loss: number, luck: number, rating: string}} ReviewedSide */
/** @typedef {{number: number, by: string, cost: number, exact: boolean, mark?: string, chosen: string, better: string}} Loss */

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
 * Grading a recorded game. The address holds the record and the move.
 * @type {View}
 */
export async function review(params, signal) {
  await useRules(params.get('rules') ?? lastRules(), signal);
  const record = params.get('record') ?? '';
  let shelf = keptShelf();
  if (!shelf) {
    showDoor(record, signal); // which stays, with the text, if that is refused
    if (!record.trim()) return;
    shelf = await readShelf(record, setting.rules, signal);
  }
  await showGame(shelf, Number(params.get('move')), signal);
}

/**
 * @param {string} text
 * @param {AbortSignal} signal
 */
function showDoor(text, signal) {
  const run = oneAtATime(signal);
  /** @param {string | Blob} source */
  const load = (source) =>
    run(async (signal) => {
      clearAlert();
      open(await readShelf(source, setting.rules, signal));
    });
  const typed = html('textarea', { name: 'record', rows: 8, spellcheck: 'false', placeholder: '3:1x4 2:10-12 …' }, text);

  showScene(setting.start);
  tell('Every move is graded against the best, and luck is told apart from skill.');
  ask('Where was the game won or lost?');
  fill(
    part('panel'),
    rulesHeading(changeRules((rules) => go('review', { rules, record: typed.value }))),
    form(() => followLink(typed.value) || load(typed.value), { class: 'stack door' }, field('Paste a game record', typed), html('button', { class: 'primary' }, 'Review')),
    fileField('Or open a file', load),
    note('A record’s own Rules tag comes before the rules chosen here.'),
  );
}

/**
 * @param {Shelf} shelf
 * @param {number} move to show first, from 1; 0 for the worst
 * @param {AbortSignal} signal
 */
async function showGame(shelf, move, signal) {
  const { record, fault = '' } = shelf.games[shelf.at];
  const [heading, body] = [html('div'), html('div', { class: 'stack reviewed' })];
  const showHeading = () => fill(heading, rulesHeading(html('a', { class: 'button', href: link('review') }, 'Another')));
  // The way to the other games comes first, whatever becomes of this one.
  fill(part('panel'), showHeading(), shelf.games.length > 1 && gameChooser(shelf), body);
  settle('review', addressOf(shelf, move), shelf);
  showScene(setting.start);
  tell('');
  if (!record) {
    const next = shelf.games.findIndex((game, i) => i > shelf.at && game.record);
    tell(`${capital(fault)}.`);
    ask(`Game ${shelf.at + 1} cannot be read.`);
    offerButtons(next >= 0 && button(`Go to game ${next + 1}`, () => open({ ...shelf, at: next }), { class: 'primary' }));
    return;
  }
  ask('Reviewing the game…');
  const replay = await api.replay(record, {}, signal);
  await useRules(replay.start.rules, signal);
  showHeading();
  const walking = {
    first: move,
    /** @param {number} shown */
    show: (shown) => settle('review', addressOf(shelf, shown), shelf),
    practise: () => go('practice', { record }, shelf),
  };
  fill(body, ...walkReview(replay, await api.review(record, signal), walking, signal));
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

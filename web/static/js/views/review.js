/** @import {Replay, View} from '../types.js' */
import * as api from '../api.js';
import { button, field, fill, form, html, note, part } from '../dom.js';
import { go, link, settle } from '../links.js';
import { changeRules, rulesHeading } from '../settings.js';
import { ask, lastRules, setting, showScene, tell, useRules } from '../stage.js';
import { clearAlert, oneAtATime } from '../tasks.js';
import { walkReview } from './review-walk.js';

/**
 * @typedef {object} ReviewedMove
 * @property {number} throw
 * @property {string} move
 * @property {string} best
 * @property {number} loss
 * @property {number} luck
 * @property {boolean} exact
 * @property {number} first_win
 * @property {string} [mark]
 * @property {number} [guess_loss]
 * @property {string} [guess_mark]
 * @property {string} [best_reason]
 */

/** @typedef {{player?: string, loss: number, luck: number, rating: string}} ReviewedSide */
/** @typedef {{exact: boolean, first_win: number, sides: ReviewedSide[], moves: ReviewedMove[], verdict?: string[]}} Review */

/**
 * Grading a recorded game. The address holds the record.
 * @type {View}
 */
export async function review(params, signal) {
  const run = oneAtATime(signal);
  const record = params.get('record');

  /** @type {(source: string | Blob, game?: number) => void} */
  const load = (source, game = 1) =>
    run(async (signal) => {
      clearAlert();
      const replay = await api.replay(source, { rules: setting.rules, game }, signal);
      await useRules(replay.start.rules, signal);
      ask('Reviewing the game…');
      const graded = await api.review(replay.record, signal);
      settle('review', { record: replay.record });
      fill(
        part('panel'),
        rulesHeading(html('a', { class: 'button', href: link('review') }, 'Another')),
        replay.games > 1 && gameChooser(replay, game, (next) => load(source, next)),
        ...walkReview(replay, graded, signal),
      );
    });

  await useRules(params.get('rules') ?? lastRules(), signal);
  showScene(setting.start);
  tell('Every move is graded against the best, and luck is told apart from skill.');
  ask('Where was the game won or lost?');
  const typed = html('textarea', { name: 'record', rows: 8, required: true, spellcheck: 'false', placeholder: '3:1x4 2:10-12 …' }, record ?? '');
  const file = html('input', { type: 'file' });
  file.addEventListener('change', () => {
    if (file.files?.[0]) load(file.files[0]);
    file.value = ''; // or the same file, once mended, could not be chosen again
  });
  fill(
    part('panel'),
    rulesHeading(changeRules((rules) => go('review', { rules, record: typed.value }))),
    form(() => load(typed.value), { class: 'stack door' }, field('Paste a game record', typed), html('button', { class: 'primary' }, 'Review')),
    field('Or open a file', file),
    note('A record’s own Rules tag comes before the rules chosen here.'),
  );
  if (record) load(record);
}

/**
 * @param {Replay} replay
 * @param {number} game
 * @param {(game: number) => void} choose
 */
const gameChooser = ({ games }, game, choose) =>
  html(
    'div',
    { class: 'row' },
    note(`Game ${game} of ${games}`),
    button('Earlier', () => choose(game - 1), { disabled: game === 1 }),
    button('Later', () => choose(game + 1), { disabled: game === games }),
  );

/** @import {View} from '../types.js' */
/** @import {Puzzle} from './puzzle.js' */
/** @import {Shelf} from './shelf.js' */
import { clearAlert } from '../alerts.js';
import * as api from '../api.js';
import { button, field, fileField, fill, html, note, part, select } from '../dom.js';
import { showFailure } from '../failure.js';
import { go, link, settle } from '../links.js';
import { offerButtons } from '../offer.js';
import { changeRules, rulesHeading } from '../settings.js';
import { ask, lastRules, setting, showScene, tell, useRules } from '../stage.js';
import { oneAtATime } from '../tasks.js';
import { isComputer } from '../words.js';
import { addressOf, pose } from './puzzle.js';
import { keptShelf, readShelf } from './shelf.js';
import { tallyNote } from './tally.js';

/**
 * Positions to find the best move in: fresh ones, or the mistakes of recorded games. The address
 * holds the position or the record, and the answer once there is one.
 * @type {View}
 */
export async function practice(params, signal) {
  await useRules(params.get('rules') ?? (params.has('position') ? '' : lastRules()), signal);
  const record = params.get('record');
  const shelf = keptShelf() ?? (record ? await readShelf(record, setting.rules, signal) : undefined);
  await (shelf ? poseMistake(shelf, params, signal) : poseFresh(params, signal));
}

/** @type {View} */
async function poseFresh(params, signal) {
  const { rules } = setting;
  const run = oneAtATime(signal);
  /** @param {File} file */
  const load = (file) =>
    run(async (signal) => {
      clearAlert();
      go('practice', { mistake: 1 }, await readShelf(file, rules, signal));
    });
  const body = html('div', { class: 'stack' });
  fill(
    part('panel'),
    rulesHeading(changeRules((rules) => go('practice', { rules }))),
    body,
    html('h3', {}, 'Your own mistakes'),
    note('Press Practise in a game’s ', html('a', { href: link('review') }, 'review'), ' to try its mistakes again.'),
    fileField('Or open a file of games', load),
  );
  ask('Finding a position…');
  const asked = { rules, position: params.get('position') ?? '', throw: params.get('throw') ?? '' };
  const puzzle = await api.puzzle(asked, signal);
  const given = params.get('answer');
  /** @param {string | null} answer */
  const answered = (answer) => settle('practice', { ...addressOf(puzzle), answer: answer ?? '' });
  answered(given);
  const trap = puzzle.answers.some(({ natural, mark }) => natural && mark);
  await pose(puzzle, body, { about: trap ? 'The natural move is wrong here.' : 'Find the best choice.', given, answered, next: () => go('practice', { rules }) }, signal);
}

/** The last game whose mistakes were asked for, since each of them is a view of its own. */
let graded = { record: '', quick: false, puzzles: /** @type {Puzzle[]} */ ([]) };

/**
 * Returns a player's mistakes in a game, and puts its rules on the stage if it has any.
 * @param {Shelf['games'][number]} game
 * @param {string} player or '' for both
 * @param {boolean} quick as for a review
 * @param {AbortSignal} signal
 */
async function mistakesIn({ record, players }, player, quick, signal) {
  if (!record || (player && !players.includes(player))) return [];
  if (graded.record !== record || graded.quick !== quick) graded = { record, quick, puzzles: await api.mistakes(record, quick, signal) };
  const { puzzles } = graded;
  if (puzzles.length > 0) await useRules(puzzles[0].rules, signal);
  return puzzles.filter(({ side }) => !player || players[setting.sides.indexOf(side)] === player);
}

/**
 * Poses a mistake of the game in hand or, past its last, the first of a later game.
 * @param {Shelf} shelf
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
async function poseMistake(shelf, params, signal) {
  const { games } = shelf;
  const quick = params.has('quick');
  const everyone = [...new Set(games.flatMap(({ record, players }) => (record ? players : [])))];
  const people = games[shelf.at].players.filter((name) => name && !isComputer(name));
  // A name is never empty, and never a space: that stands for both sides.
  const whose = params.get('player') ?? (people.length === 1 ? people[0] : ' ');
  const player = whose.trim();
  const options = [' ', ...everyone].map((name) => /** @type {[string, string]} */ ([name, name.trim() || 'Both sides']));
  const chooser = select(options, whose, { name: 'player', 'data-key': 'player', onchange: () => go('practice', { player: chooser.value, quick }, { ...shelf, at: 0 }) });
  const body = html('div', { class: 'stack' });
  const faults = games.flatMap(({ fault }) => (fault ? [fault] : []));
  const showPanel = () =>
    fill(
      part('panel'),
      rulesHeading(html('a', { class: 'button', href: link('practice') }, 'Fresh ones')),
      field('Whose mistakes', chooser),
      body,
      faults.length > 0 && html('p', { class: 'fault' }, `Left out${faults.length > 1 ? `, with ${faults.length - 1} more` : ''}: ${faults[0]}.`),
    );

  ask('Looking for mistakes…');
  for (let at = shelf.at, mistake = Number(params.get('mistake')) || 1; at < games.length; at++, mistake = 1) {
    const [here, kept] = [{ player: whose, mistake, quick, record: games[at].record }, { ...shelf, at }];
    const puzzles = await mistakesIn(games[at], player, quick, signal).catch((error) => {
      signal.throwIfAborted();
      showPanel();
      showFailure('The mistakes were not found.', error, !quick && button('Quick review', () => go('practice', { ...here, quick: true }, kept)));
    });
    if (!puzzles) return;
    const puzzle = puzzles[mistake - 1];
    if (!puzzle) continue;
    const given = params.get('answer');
    /** @param {string | null} answer */
    const answered = (answer) => settle('practice', { answer: answer ?? '', ...here }, kept);
    const about = `${games.length > 1 ? `Game ${at + 1}, move` : 'Move'} ${puzzle.number}: mistake ${mistake} of ${puzzles.length}, worst first.`;
    answered(given);
    showPanel();
    return pose(puzzle, body, { about, given, answered, next: () => go('practice', { ...here, mistake: mistake + 1 }, kept) }, signal);
  }
  showPanel();
  fill(body, tallyNote());
  showScene(setting.start);
  tell('');
  ask(`There are no ${Number(params.get('mistake')) > 1 ? 'more ' : ''}mistakes to practise here.`);
  offerButtons(button('Fresh positions', () => go('practice'), { class: 'primary' }));
}

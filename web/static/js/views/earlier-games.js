// The games at this screen that another has replaced.

/** @import {Saved} from './local-game.js' */
import { button, html } from '../dom.js';
import { listOfGames } from '../log.js';
import { recall, remember } from '../memory.js';
import { computerName, count } from '../words.js';

const KEPT = 20;

/** @returns {Saved[]} the latest first */
const earlierGames = () => recall('earlier', []);

/** @param {Saved} game of which nothing is kept if nothing has happened in it */
export function setAside(game) {
  if (game.turns.length === 0 && !game.begun && game.start === 'start') return;
  const games = [game, ...earlierGames()];
  // A game that can go on is worth more than any that has ended.
  if (games.length > KEPT) games.splice(games.findLastIndex(({ over }, i) => over && i > 0), 1);
  remember('earlier', games);
}

/** @param {Saved} game */
export const takeUp = (game) => remember('earlier', earlierGames().filter((other) => JSON.stringify(other) !== JSON.stringify(game)));

/** @param {(game: Saved) => void} resume */
export const earlierList = (resume) =>
  listOfGames(
    earlierGames().map((game) => {
      const { label = game.rules, opponent: { level, friend }, turns, date, over } = game;
      const about = [`Against ${level ? computerName(level) : friend || 'a friend'}`, count(turns.length, 'turn'), date].filter(Boolean).join(', ');
      return [label, about, button(over ? 'Open' : 'Resume', () => resume(game))];
    }),
  );

/** @param {(game: Saved) => void} resume */
export function earlierNotice(resume) {
  const [last] = earlierGames();
  return !!last && !last.over && html('span', {}, 'Your last game is kept. ', button('Resume it', () => resume(last), { class: 'link' }));
}

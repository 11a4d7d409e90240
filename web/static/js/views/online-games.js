// The games that this browser has played online. They outlast their tables.

/** @import {TableNews} from '../types.js' */
import { html } from '../dom.js';
import { link } from '../links.js';
import { listOfGames } from '../log.js';
import { recall, remember } from '../memory.js';
import { friendCalled, recordOf, today } from '../words.js';

/** @typedef {{code: string, game: number, you: number, names: string[], date: string, record: string}} OnlineGame names are by side */

const KEPT = 20;

/** @returns {OnlineGame[]} the latest first */
export const onlineGames = () => recall('online', []);

/**
 * @param {TableNews} news
 * @param {string[]} turns of its game so far
 */
export function keepGame({ code, game, you, players, scene, record }, turns) {
  const [names, date] = [players.map(({ name }) => name), today()];
  record ??= recordOf({ rules: scene.rules, turns }, { Cones: names[0], Spools: names[1], Date: date }); // which Mehen reads too
  const others = onlineGames().filter((other) => other.code !== code || other.game !== game);
  remember('online', [{ code, game, you, names, date, record }, ...others].slice(0, KEPT));
}

/** @type {(record: string, label: string) => HTMLElement} it opens a tab of its own, so that a seat stays taken */
export const reviewLink = (record, label) => html('a', { class: 'button', href: link('review', { record }), target: '_blank' }, label);

/** @param {OnlineGame[]} games */
export function gameList(games) {
  return listOfGames(
    games.map(({ code, game, you, names, date, record }) => [friendCalled(names[1 - you]), `Table ${code}, game ${game}, ${date}`, reviewLink(record, 'Review')]),
  );
}

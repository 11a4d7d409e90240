/** @import {Analysis, Value, View} from '../types.js' */
import * as api from '../api.js';
import { button, fill, headings, html, note, part } from '../dom.js';
import { copyLink, go, link, settle } from '../links.js';
import { changeRules, rulesHeading } from '../settings.js';
import { lastRules, setting, showTools, sideName, useRules } from '../stage.js';
import { oneAtATime } from '../tasks.js';
import { chance, percent, recordOf } from '../words.js';
import { showRanking } from './ranking.js';

/** @typedef {Analysis & {played: string[], lines: (Value & {turns: string[], often: number})[]}} Opening */

/**
 * The opening book, a turn at a time. The address holds the turns so far.
 * @type {View}
 */
export async function opening(params, signal) {
  await useRules(params.get('rules') ?? (params.has('moves') ? '' : lastRules()), signal);
  const { rules } = setting;
  const page = await api.opening(rules, params.get('moves') ?? '', signal);
  const { played, position } = page;
  const { scene } = await api.step({ rules, position }, signal);
  /** @param {string[]} turns */
  const after = (turns) => ({ rules, moves: turns.join(' ') });
  /** @param {number} turns that are kept, of a position that is shown with the throw that came next */
  const backTo = (turns) => ({ ...after(played.slice(0, turns)), throw: parseInt(played[turns]?.match(/^\d+:/)?.[0] ?? '') });
  const here = { ...after(played), throw: Number(params.get('throw')) };
  const errand = oneAtATime(signal);
  settle('opening', here);

  const throws = html('div', { class: 'throws' });
  const ranking = showRanking(scene, page, {
    throws,
    chosen: here.throw,
    show: (thrown) => settle('opening', Object.assign(here, { throw: thrown })),
    follow: (turn) => go('opening', after([...played, turn.played.turn])),
  }, signal);
  const trail = ['Start', ...played].map((turn, i) => html('a', { href: link('opening', backTo(i)) }, turn));
  const lines = page.lines.map((line) =>
    html(
      'tr',
      {},
      html('td', {}, html('a', { href: link('opening', after([...played, ...line.turns])) }, html('code', {}, line.turns.join(' ')))),
      html('td', {}, percent(line.often, 2)),
      html('td', {}, chance(line)),
    ),
  );
  const worth = `${sideName(scene.turn)} ${setting.scored ? 'score' : 'to win'}`;

  /** @param {string} next the rules, under which the turns are kept if they are legal */
  const change = (next) =>
    errand(async (signal) => {
      const legal = await api.replay(recordOf({ rules: next, turns: played }), signal).catch(api.ifRefused(() => false));
      go('opening', { ...here, rules: next, moves: legal ? here.moves : '' });
    });

  showTools(
    throws,
    button('Back', () => go('opening', backTo(played.length - 1)), { disabled: played.length === 0, 'data-key': 'tools' }),
    button('Analyse', () => go('analyse', { rules, position, throw: here.throw }), { 'data-key': 'tools' }),
    copyLink('Copy link'),
  );
  fill(
    part('panel'),
    rulesHeading(changeRules(change)),
    html('p', { class: 'trail', 'data-key': 'trail' }, ...trail),
    ranking,
    lines.length > 0 ? html('table', { class: 'lines', 'data-key': 'lines' }, headings('Main lines', 'Games', worth), ...lines) : note('The game is over.'),
  );
}

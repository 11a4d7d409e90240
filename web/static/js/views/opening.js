/** @import {Analysis, Value, View} from '../types.js' */
import * as api from '../api.js';
import { button, fill, html, note, part } from '../dom.js';
import { copyLink, go, link, settle } from '../links.js';
import { changeRules, rulesHeading } from '../settings.js';
import { lastRules, setting, showTools, sideName, useRules } from '../stage.js';
import { chance, percent } from '../words.js';
import { showRanking } from './ranking.js';

/** @typedef {Analysis & {played: string[], lines: (Value & {turns: string[], often: number})[]}} Opening */

/**
 * The opening book, a move at a time. The address holds the moves so far.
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

  const ranking = showRanking(scene, page, {
    chosen: Number(params.get('throw')),
    show: (thrown) => settle('opening', { ...after(played), throw: thrown }),
    follow: (thrown, { move }) => go('opening', after([...played, `${thrown}:${move}`])),
  }, signal);
  const trail = ['Start', ...played].map((turn, i) => html('a', { href: link('opening', after(played.slice(0, i))) }, turn));
  const lines = page.lines.map((line) =>
    html(
      'tr',
      {},
      html('td', {}, html('a', { href: link('opening', after([...played, ...line.turns])) }, html('code', {}, line.turns.join(' ')))),
      html('td', {}, percent(line.often, 2)),
      html('td', {}, chance(line)),
    ),
  );
  const heads = ['Main lines', 'Games', sideName(scene.turn)].map((text) => html('th', { scope: 'col' }, text));

  showTools(
    button('Back', () => go('opening', after(played.slice(0, -1))), { disabled: played.length === 0 }),
    button('Analyse', () => go('analyse', { rules, position })),
    copyLink('Copy link'),
  );
  fill(
    part('panel'),
    rulesHeading(changeRules((next) => go('opening', { rules: next }))),
    html('p', { class: 'trail' }, ...trail),
    ranking,
    lines.length > 0 ? html('table', { class: 'lines' }, html('tr', {}, ...heads), ...lines) : note('The game is over.'),
  );
}

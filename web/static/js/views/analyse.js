/** @import {View} from '../types.js' */
import * as api from '../api.js';
import { button, field, fill, form, html, part } from '../dom.js';
import { copyLink, go, settle } from '../links.js';
import { changeRules, rulesHeading } from '../settings.js';
import { lastRules, setting, showScene, showTools, useRules } from '../stage.js';
import { clearAlert, oneAtATime } from '../tasks.js';
import { editPosition } from './editor.js';
import { showRanking } from './ranking.js';

/** @param {string} text a record has a tag or a throw with its move, or else a move and none of the slashes that a position needs */
const isRecord = (text) => /\[|\d:\d+[-–x]/i.test(text) || (!text.includes('/') && /\d\s*[-–x?]\s*(\d|off)|pass/i.test(text));

/**
 * One position, with its moves ranked. The address is its link.
 * @type {View}
 */
export async function analyse(params, signal) {
  const position = params.get('position') ?? 'start';
  await useRules(params.get('rules') ?? (params.has('position') ? '' : lastRules()), signal);
  const { rules } = setting;
  const run = oneAtATime(signal);
  const body = html('div', { class: 'stack' });
  const typed = html('textarea', { name: 'position', rows: 1, wrap: 'off', spellcheck: 'false', autocapitalize: 'off' }, position);
  let scene = setting.start;

  /** @param {string} text */
  function submit(text) {
    clearAlert();
    if (isRecord(text)) return go('review', { rules, record: text });
    run(async (signal) => go('analyse', { rules, position: (await api.step({ rules, position: text }, signal)).scene.position }));
  }
  typed.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    submit(typed.value);
  });

  /** @param {string} time for a search */
  const rank = (time) =>
    run(async (signal) => {
      showScene((scene = (await api.step({ rules, position }, signal)).scene));
      typed.value = scene.position;
      const analysis = await api.analyze(scene, time, signal);
      const ranking = showRanking(scene, analysis, {
        chosen: Number(params.get('throw')),
        show(thrown) {
          params.set('throw', String(thrown));
          settle('analyse', { rules, position: scene.position, throw: thrown });
        },
        follow: (_, { after }) => go('analyse', { rules, position: after }),
      }, signal);
      fill(body, ranking, analysis.source === 'search' && button('Search for longer', () => rank('2s')));
      settle('analyse', { rules, position: scene.position });
    });

  // As a task, editing cancels an analysis that is still on its way.
  const edit = () => run(async () => void fill(body, editPosition(scene, (text) => (typed.value = text), () => submit(typed.value))));

  showTools(button('Set up', edit), button('Play from here', () => go('play', { rules, position: scene.position })), copyLink('Copy link'));
  fill(
    part('panel'),
    rulesHeading(changeRules((next) => go('analyse', { rules: next, position: next.startsWith(setting.game) ? scene.position : undefined }))),
    form(() => submit(typed.value), { class: 'row' }, field('A position, or a game record', typed), html('button', {}, 'Go')),
    body,
  );
  await rank('150ms');
}

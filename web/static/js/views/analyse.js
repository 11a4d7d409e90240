/** @import {Analysis, Scene, View} from '../types.js' */
import { clearAlert } from '../alerts.js';
import * as api from '../api.js';
import { button, field, fill, form, html, note, part } from '../dom.js';
import { draft, keepTyping } from '../drafts.js';
import { passFocusTo } from '../focus.js';
import { copyLink, followLink, go, link, settle } from '../links.js';
import { changeRules, rulesHeading } from '../settings.js';
import { ask, lastRules, setting, showScene, showTools, useRules } from '../stage.js';
import { oneAtATime } from '../tasks.js';
import { sentence } from '../words.js';
import { editPosition } from './editor.js';
import { showRanking } from './ranking.js';

/** @param {string} text a record has a tag or a throw with its move, or else a move and none of the slashes that a position needs */
const isRecord = (text) => /\[|\d:\d+[-–x]/i.test(text) || (!text.includes('/') && /\d\s*[-–x?]\s*(\d|off)|pass/i.test(text));

/**
 * Reads a position, which may be another game's, and returns its scene or else why there is none.
 * @param {string} rules
 * @param {string} position
 * @param {AbortSignal} signal
 * @returns {Promise<{scene?: Scene, fault?: string}>}
 */
const read = (rules, position, signal) => api.typed(rules, position, signal).then((scene) => ({ scene }), api.ifRefused((fault) => ({ fault })));

/**
 * One position, with its moves ranked or being set up. The address is its link. A position that these
 * rules refuse stays in the box, to be mended or given other rules.
 * @type {View}
 */
export async function analyse(params, signal) {
  const asked = params.get('position')?.trim() || 'start';
  const named = params.get('rules') ?? (params.has('position') ? '' : lastRules());
  const { scene, fault = '' } = await read(named, asked, signal);
  await useRules(scene?.rules ?? named, signal);
  const { rules } = setting;
  /** What is on the board, edits included. */
  const here = { rules, position: scene?.position ?? asked, throw: Number(params.get('throw')) };
  const [work, errand] = [oneAtATime(signal), oneAtATime(signal)];
  const [body, throws] = [html('div', { class: 'stack' }), html('div', { class: 'throws' })];
  const typed = html('textarea', { name: 'position', rows: 1, wrap: 'off', spellcheck: 'false', autocapitalize: 'off' }, here.position);
  const editing = params.has('setup');
  const unsent = draft('position', `${rules} ${here.position}`);

  /**
   * Goes to a view of a position, unless the position is refused.
   * @param {string} view
   * @param {string} text
   */
  const open = (view, text) =>
    errand(async (signal) => {
      clearAlert();
      if (!text.trim()) throw new api.Refusal(`type or paste a position, such as ${setting.start.position}, or press Set up`);
      const { rules, position } = await api.typed(setting.rules, text, signal);
      if (view === 'analyse') unsent.clear();
      go(view, { rules, position, throw: view === 'analyse' ? here.throw : undefined });
    });

  function submit() {
    if (followLink(typed.value)) return;
    if (isRecord(typed.value)) go('review', { rules, record: typed.value });
    else open('analyse', typed.value);
  }
  typed.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    submit();
  });

  /**
   * @param {Scene} scene
   * @param {(signal: AbortSignal) => Promise<Analysis>} search
   */
  const rank = (scene, search) =>
    work(async (signal) => {
      const analysis = await search(signal);
      const ranking = showRanking(scene, analysis, {
        throws,
        chosen: here.throw,
        show: (thrown) => settle('analyse', Object.assign(here, { throw: thrown })),
        follow: (turn) => go('analyse', { rules, position: turn.scene.position }),
      }, signal);
      const longer = button('Search for longer', () => {
        longer.textContent = 'Searching…';
        rank(scene, (signal) => api.longSearch(scene, signal).finally(() => (longer.textContent = 'Search for longer')));
      }, { 'data-key': 'longer' });
      fill(body, ranking, analysis.source === 'search' && !analysis.exact && longer);
    });

  const positionInHand = () => (typed.value.trim() && !isRecord(typed.value) && !typed.value.includes('#') ? typed.value : here.position);

  /** @param {string} next the rules, which are given the position in the box unless it is the start or another game's */
  const change = (next) =>
    errand(async (signal) => {
      const text = positionInHand();
      const { scene } = await read(next, text, signal);
      const dropped = text === setting.start.position || (scene && scene.rules !== next);
      go('analyse', { rules: next, position: dropped ? 'start' : text, throw: here.throw, setup: editing });
    });

  function edit() {
    if (editing) return;
    unsent.clear();
    passFocusTo('setup');
    go('analyse', { ...here, position: positionInHand(), setup: true });
  }

  function edited() {
    here.position = typed.value;
    clearAlert();
    settle('analyse', { ...here, setup: true });
  }

  function done() {
    passFocusTo('moves');
    submit();
  }

  showScene(scene ?? setting.start);
  showTools(throws, button('Set up', edit, { 'aria-pressed': editing && 'true', 'data-key': 'setup' }), button('Play from here', () => open('play', here.position)), copyLink('Copy link', () => link('analyse', here)));
  fill(
    part('panel'),
    rulesHeading(changeRules(change)),
    form(submit, { class: fault && !editing ? 'row door' : 'row', 'data-key': 'box' }, field('A position, a record or a link', typed), html('button', {}, 'Go')),
    body,
  );
  if (editing) return void fill(body, editPosition(scene, typed, edited, done));
  keepTyping(typed, unsent);
  if (!scene) {
    ask('That position cannot stand under these rules.');
    fill(body, html('p', { class: 'fault', role: 'alert' }, sentence(fault)), note('Mend it, change the rules, or ', html('a', { href: link('analyse', { rules }) }, 'go to the start'), '.'));
    return;
  }
  settle('analyse', here);
  await rank(scene, (signal) => api.ranking(scene, signal));
}

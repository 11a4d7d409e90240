// The part of the dialog in which a rule set is chosen: by its name, and then by a leaflet's answers.

/** @import {Setting} from './types.js' */
import * as api from './api.js';
import { fill, html, note } from './dom.js';
import { leafletControls } from './leaflet.js';
import { copyLink, link } from './links.js';
import { ruleCards } from './rule-cards.js';
import { oneAtATime } from './tasks.js';
import { sentence } from './words.js';

/** @typedef {{rules: string, answers: string[]}} Chosen a rule set, and the answers that the server has yet to work into it */
/** @typedef {(rules: string, signal: AbortSignal) => Promise<void> | void} Use */

/**
 * @typedef {object} Picking
 * @property {Chosen} first
 * @property {(chosen: Chosen) => void} changed is told of each change that the person makes
 * @property {(chosen: Setting, signal: AbortSignal) => Promise<void>} shown is told each sound rule set
 */

/**
 * @param {Picking} picking
 * @param {AbortSignal} closed aborts when the controls are put away
 */
export function rulePicker({ first: chosen, changed, shown }, closed) {
  const cards = ruleCards((rules) => change({ rules, answers: [] }));
  const leaflet = leafletControls((answer) => change({ rules: chosen.rules, answers: [...chosen.answers, answer] }));
  const [summary, problem] = [note(), note()];
  [summary.role, problem.role] = ['status', 'alert'];
  const run = oneAtATime(closed);
  /** What is to be done with the rule set, once every answer is in it. @type {Use[]} */
  let uses = [];

  /** @param {AbortSignal} signal */
  async function refresh(signal) {
    const filled = await api.form(chosen.rules, chosen.answers, signal);
    const { rules, guide } = filled.setting;
    chosen = { rules, answers: [] };
    cards.show(filled);
    leaflet.show(filled);
    fill(summary, html('strong', {}, guide.label), ` · ${guide.about}`);
    await shown(filled.setting, signal);
  }

  const update = () =>
    run(async (signal) => {
      try {
        await refresh(signal);
        problem.textContent = '';
        for (; uses.length > 0; uses.shift()) {
          await uses[0](chosen.rules, signal);
          signal.throwIfAborted();
        }
      } catch (error) {
        if (signal.aborted) return;
        uses = [];
        problem.textContent = sentence(/** @type {Error} */ (error).message);
        if (!(error instanceof api.Refusal) || chosen.answers.length === 0) return;
        changed((chosen = { rules: chosen.rules, answers: [] })); // the controls go back to the last sound rule set
        await refresh(signal);
      }
    });

  /** @param {Chosen} next */
  function change(next) {
    [chosen, uses] = [next, []];
    changed(chosen);
    update();
  }

  /** @param {Use} use is not called if an answer is refused. If it fails, the cause is shown. */
  function whenSound(use) {
    uses.push(use);
    update();
  }

  /** @returns {string | Promise<string>} at once if it can, since Safari lets a page copy only then */
  const soundRules = () => (chosen.answers.length === 0 ? chosen.rules : new Promise((give) => whenSound(give)));
  const copier = copyLink('Copy link', async () => link(document.body.dataset.view ?? 'play', { rules: await soundRules() }));

  update();
  return { cards, leaflet: leaflet.element, status: [summary, problem], copier, whenSound };
}

// The part of the dialog in which a rule set is chosen: by its name, and then by a leaflet's answers.

/** @import {Form, Named, Setting} from './types.js' */
import * as api from './api.js';
import { fill, html, note } from './dom.js';
import { leafletControls } from './leaflet.js';
import { copyLink, link } from './links.js';
import { setting } from './stage.js';
import { oneAtATime } from './tasks.js';
import { capital } from './words.js';

/** @param {(rules: string) => void} picked is told the named rule set that is clicked */
function nameControls(picked) {
  const element = html('fieldset', { class: 'cards' });
  /** @type {(named: Named, i: number) => HTMLElement} */
  const card = ({ name, rules, label, about, origin }, i) =>
    html(
      'label',
      { class: 'card', title: origin },
      html('input', { type: 'radio', name: 'game', value: rules, onchange: () => picked(rules) }),
      html('img', { src: `art/${name === 'mehen' ? 'lion' : i % 2 ? 'spools' : 'cones'}.svg`, alt: '' }),
      html('strong', {}, label),
      html('small', {}, about),
    );
  /** @param {Form} form */
  function show({ names, setting: { rules } }) {
    if (!element.hasChildNodes()) fill(element, html('legend', { class: 'unseen' }, 'Rules'), ...names.map(card));
    for (const radio of element.querySelectorAll('input')) radio.checked = radio.value === rules;
  }
  return { element, show };
}

/**
 * Returns the controls, which start from the rules on the stage.
 * @param {AbortSignal} closed aborts when they are put away
 * @param {(chosen: Setting, signal: AbortSignal) => Promise<void>} shown is told each sound rule set
 */
export function rulePicker(closed, shown) {
  /** The rule set, and the answers given since that the server has yet to work into it. */
  const chosen = { rules: setting.rules, answers: /** @type {string[]} */ ([]) };
  const names = nameControls((rules) => choose({ rules, answers: [] }));
  const leaflet = leafletControls((answer) => choose({ answers: [...chosen.answers, answer] }));
  const [summary, problem] = [note(), note()];
  [summary.role, problem.role] = ['status', 'alert'];
  const run = oneAtATime(closed);

  /** @param {AbortSignal} signal */
  async function refresh(signal) {
    const filled = await api.form(chosen.rules, chosen.answers, signal);
    const { rules, guide } = filled.setting;
    Object.assign(chosen, { rules, answers: [] });
    names.show(filled);
    leaflet.show(filled);
    fill(summary, html('strong', {}, guide.label), ` · ${guide.about}`);
    await shown(filled.setting, signal);
  }

  /**
   * @param {Partial<typeof chosen>} changes
   * @param {(rules: string) => void} [then] is called if the rule set is sound
   */
  function choose(changes, then) {
    Object.assign(chosen, changes);
    run(async (signal) => {
      try {
        await refresh(signal);
        problem.textContent = '';
        then?.(chosen.rules);
      } catch (error) {
        if (signal.aborted) return;
        problem.textContent = capital(/** @type {Error} */ (error).message);
        if (!(error instanceof api.Refusal) || chosen.answers.length === 0) return;
        chosen.answers = []; // the controls go back to the last sound rule set
        await refresh(signal);
      }
    });
  }

  choose({});
  return {
    names: names.element,
    leaflet: leaflet.element,
    status: [summary, problem],
    copier: copyLink('Copy link', () => link(document.body.dataset.view ?? 'play', { rules: chosen.rules })),
    /** @param {(rules: string) => void} accept is given the rule set once every answer is in it, unless one is refused */
    whenSound: (accept) => choose({}, accept),
  };
}

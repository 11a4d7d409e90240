// The dialog in which a rule set, and perhaps an opponent, is chosen.

/** @import {Setting} from './types.js' */
import { button, fill, form, html, part, row } from './dom.js';
import { rulePicker } from './rule-picker.js';
import { setting } from './stage.js';

/**
 * Says that a network is borrowed, if one is.
 * @param {string} who leans on it, with a verb
 * @param {string} [borrowed] its name
 */
export const borrowedNote = (who, borrowed) =>
  !!borrowed && html('p', { class: 'note borrowed' }, `No network was made for these rules alone, so ${who} the ${borrowed} one.`);

/**
 * @param {string} title
 * @param {string} confirm the label of the button that accepts
 * @param {(rules: string) => void} accept
 * @param {{element: HTMLElement, show: (rules: Setting, signal: AbortSignal) => Promise<void>}} [players] controls that follow the rules
 */
export function chooseRules(title, confirm, accept, players) {
  const dialog = /** @type {HTMLDialogElement} */ (part('settings'));
  const closed = new AbortController();
  const picker = rulePicker(closed.signal, async (chosen, signal) => players?.show(chosen, signal));
  const submit = () =>
    picker.whenSound((rules) => {
      if (!dialog.open) return; // cancelled while the rules were being checked
      dialog.close();
      accept(rules);
    });

  fill(
    dialog,
    form(
      submit,
      {},
      html('h2', { id: 'settings-title' }, title),
      picker.names,
      players?.element,
      picker.leaflet,
      html(
        'footer',
        {},
        ...picker.status,
        row(button('Cancel', () => dialog.close()), picker.copier, html('button', { class: 'primary' }, confirm)),
      ),
    ),
  );
  // The event comes late, and may be that of an earlier use of the dialog.
  dialog.addEventListener('close', () => dialog.open || closed.abort(), { signal: closed.signal });
  dialog.showModal();
}

/**
 * A panel's heading: the rule set on the stage, and a button if it can be changed.
 * @param {HTMLElement} [changer]
 */
export function rulesHeading(changer) {
  const { label, about, changes } = setting.guide;
  const answers = changes.flatMap(({ question, answer }) => [html('dt', {}, question), html('dd', {}, answer)]);
  const listed = changes.length > 0 && html('details', { class: 'changes' }, html('summary', {}, 'What is changed'), html('dl', {}, ...answers));
  return html('div', { class: 'heading' }, html('h2', {}, label), html('small', {}, about), changer, listed);
}

/** @param {(rules: string) => void} accept */
export const changeRules = (accept) => button('Change', () => chooseRules('Rules', 'Use these rules', accept), { 'aria-label': 'Change the rules', 'data-key': 'rules' });

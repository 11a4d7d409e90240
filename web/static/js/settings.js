// The dialog in which a rule set, and perhaps an opponent, is chosen.

/** @import {Setting} from './types.js' */
import { button, fill, form, html, part, row } from './dom.js';
import { draft } from './drafts.js';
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
 * Controls that follow the rules.
 * @typedef {object} Players
 * @property {HTMLElement} element
 * @property {(rules: Setting, signal: AbortSignal) => Promise<void>} show
 * @property {(rules: string, signal: AbortSignal) => Promise<void>} prepare fails if they cannot play, and the dialog then stays
 */

const dialog = /** @type {HTMLDialogElement} */ (part('settings'));

/** Ends the use of the dialog that is in hand, if there is one. @type {((rules?: string) => void) | undefined} */
let finish;

export const closeDialog = () => finish?.();
// The event comes late, and may be that of an earlier use of the dialog.
dialog.addEventListener('close', () => dialog.open || closeDialog());

/** What was chosen in a dialog that a reload has closed. */
const unfinished = () => draft('rules', `${document.body.dataset.view} ${setting.rules}`);

/**
 * @param {string} title
 * @param {string} confirm the label of the button that accepts
 * @param {Players} [players]
 * @returns {Promise<string | undefined>} the rule set, unless the dialog is closed without one
 */
export function chooseRules(title, confirm, players) {
  const [closed, kept] = [new AbortController(), unfinished()];
  const picker = rulePicker({
    first: JSON.parse(kept.read() ?? 'null') ?? { rules: setting.rules, answers: [] },
    changed: (chosen) => kept.write(JSON.stringify(chosen)),
    shown: async (chosen, signal) => players?.show(chosen, signal),
  }, closed.signal);
  const submit = () =>
    picker.whenSound(async (rules, signal) => {
      await players?.prepare(rules, signal);
      picker.cards.keep();
      if (dialog.open) finish?.(rules);
    });

  const buttons = row(button('Cancel', closeDialog), picker.copier, html('button', { class: 'primary' }, confirm));
  const heading = html('h2', { id: 'settings-title' }, title);
  fill(dialog, form(submit, {}, heading, picker.cards.element, players?.element, picker.leaflet, html('footer', {}, ...picker.status, buttons)));
  dialog.showModal();
  return new Promise((resolve) => {
    finish = (rules) => {
      finish = undefined;
      closed.abort();
      kept.clear();
      dialog.close();
      resolve(rules);
    };
  });
}

/**
 * A button that opens the dialog. It does so by itself if a reload has closed that in mid-choice.
 * @param {() => void} open
 * @param {string} label for a screen reader
 */
export function changer(open, label) {
  queueMicrotask(() => !dialog.open && unfinished().read() && open());
  return button('Change', open, { 'aria-label': label, 'data-key': 'rules' });
}

/**
 * A panel's heading: the rule set on the stage, and a button if it can be changed.
 * @param {HTMLElement} [control]
 */
export function rulesHeading(control) {
  const { label, about, changes } = setting.guide;
  const answers = changes.flatMap(({ question, answer }) => [html('dt', {}, question), html('dd', {}, answer)]);
  const listed = changes.length > 0 && html('details', { class: 'changes' }, html('summary', {}, 'What is changed'), html('dl', {}, ...answers));
  return html('div', { class: 'heading' }, html('h2', {}, label), html('small', {}, about), control, listed);
}

/** @param {(rules: string) => void} accept */
export const changeRules = (accept) => changer(() => chooseRules('Rules', 'Use these rules').then((rules) => rules && accept(rules)), 'Change the rules');

import { alertWith } from './alerts.js';
import { Refusal } from './api.js';
import { button } from './dom.js';
import { reopen } from './links.js';
import { offerButtons } from './offer.js';
import { ask, tell } from './stage.js';

/**
 * Says why a view has nothing to show, and offers the ways on.
 * @param {string} words for what was not done
 * @param {unknown} error
 * @param {(HTMLElement | false)[]} ways besides trying again, which mends no refusal
 */
export function showFailure(words, error, ...ways) {
  tell('');
  ask(words);
  offerButtons(!(error instanceof Refusal) && button('Try again', reopen, { class: 'primary' }), ...ways);
  alertWith(/** @type {Error} */ (error).message);
}

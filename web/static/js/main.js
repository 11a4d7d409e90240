/** @import {View} from './types.js' */
import { alertWith, clearAlert } from './alerts.js';
import { ifRefused } from './api.js';
import { part } from './dom.js';
import { showFailure } from './failure.js';
import './gestures.js';
import { host } from './host.js';
import { settle } from './links.js';
import { closeDialog } from './settings.js';
import { clearStage, setting, useRules } from './stage.js';
import { oneAtATime } from './tasks.js';
import { analyse } from './views/analyse.js';
import { online } from './views/online.js';
import { opening } from './views/opening.js';
import { play } from './views/play.js';
import { practice } from './views/practice.js';
import { review } from './views/review.js';

/** @type {Record<string, View>} */
const VIEWS = { play, online, analyse, opening, review, practice, ...host.views };

const run = oneAtATime();

/**
 * Opens as much of a link as is sound, and says what is wrong with the rest.
 * @param {string} name of its view
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
async function open(name, params, signal) {
  const rules = params.get('rules');
  params.delete('rules');
  const asksForMore = params.size > 0;
  if (rules !== null) {
    await useRules(rules, signal).then(() => params.set('rules', setting.rules), ifRefused((cause) => alertWith(`Other rules stand in for those of this link: ${cause}`)));
  }
  if (!asksForMore) return VIEWS[name](params, signal);
  await VIEWS[name](params, signal).catch(
    ifRefused((cause) => {
      clearStage();
      settle(name);
      alertWith(`This link cannot be opened: ${cause}`);
      return VIEWS[name](new URLSearchParams(), signal);
    }),
  );
}

function route() {
  const [asked, ...query] = location.hash.slice(1).split('?');
  const name = Object.hasOwn(VIEWS, asked) ? asked : 'play';
  for (const tab of document.querySelectorAll('nav a')) {
    const current = tab.getAttribute('href') === `#${name}`;
    tab.setAttribute('aria-current', current ? 'page' : 'false');
    if (current) document.title = `${tab.textContent} · Senet`;
  }
  if (document.body.dataset.view !== name) part('panel').replaceChildren();
  document.body.dataset.view = name;
  closeDialog();
  clearAlert();
  clearStage();
  scrollTo(0, 0);
  const outdated = part('panel').firstChild;
  run((signal) =>
    open(name, new URLSearchParams(query.join('?')), signal).catch((error) => {
      signal.throwIfAborted();
      if (outdated?.isConnected) part('panel').replaceChildren();
      showFailure('This cannot be shown.', error);
    }),
  );
}

history.scrollRestoration = 'manual'; // every view begins at the top
addEventListener('hashchange', route);
route();

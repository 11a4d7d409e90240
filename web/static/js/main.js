/** @import {View} from './types.js' */
import { part } from './dom.js';
import { host } from './host.js';
import { clearStage } from './stage.js';
import { clearAlert, oneAtATime } from './tasks.js';
import { analyse } from './views/analyse.js';
import { online } from './views/online.js';
import { opening } from './views/opening.js';
import { play } from './views/play.js';
import { practice } from './views/practice.js';
import { review } from './views/review.js';

/** @type {Record<string, View>} */
const VIEWS = { play, online, analyse, opening, review, practice, ...host.views };

const run = oneAtATime();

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
  document.querySelector('dialog')?.close();
  clearAlert();
  clearStage();
  run((signal) => VIEWS[name](new URLSearchParams(query.join('?')), signal));
}

addEventListener('hashchange', route);
route();

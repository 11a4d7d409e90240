// Runs before the page's own main.js, and puts the engine in the place of the server.

import { encode } from '../js/api.js';
import { fill, html, note, part } from '../js/dom.js';
import { host } from '../js/host.js';
import { ask, lastRules, setting, showScene, tell, useRules } from '../js/stage.js';
import { askEngine } from './engine.js';
import { codeKept, showKept } from './offline.js';

const loading = html('p', { id: 'loading', role: 'status' }, 'Loading the engine…');
document.querySelector('main')?.before(loading);
document.querySelector('nav a[href="#online"]')?.remove();

/**
 * Has the engine fetch its files for a rule set that comes on the stage, whatever is asked
 * first, so that a game under it can be finished offline. Whoever needs them reports a failure.
 * @param {string} query that names the rules
 */
const fetchFiles = (query) =>
  askEngine(`page/ready?${query}`, { method: 'GET', signal: new AbortController().signal }).then(showKept);

addEventListener('online', () => setting && fetchFiles(encode({ rules: setting.rules })));
// A browser may drop what it has kept at any time.
addEventListener('offline', showKept);
document.addEventListener('visibilitychange', () => !document.hidden && setting && showKept());

host.send = async (url, request) => {
  await codeKept;
  const response = await askEngine(url, request).finally(() => loading.remove());
  const [route, query] = url.split('?');
  if (route === 'page/setting' && response.ok) fetchFiles(query);
  return response;
};

host.views.online = async (_, signal) => {
  await useRules(lastRules(), signal);
  showScene(setting.start);
  tell('This copy of the page has no server behind it.');
  ask('Online play needs a server.');
  fill(
    part('panel'),
    html('h2', {}, 'Online'),
    note('To play a friend far away, one of you runs ', html('code', {}, 'senet serve'), ' and sends its link.'),
    html('a', { class: 'button', href: '#play' }, 'Play here'),
  );
};

/** @import {View} from '../types.js' */
/** @import {Hello, Invitation, Message} from './connection.js' */
import { field, fill, form, html, note, part } from '../dom.js';
import { go, link } from '../links.js';
import { nameBox } from '../opponent.js';
import { changeRules, rulesHeading } from '../settings.js';
import { ask, lastRules, notify, setting, showScene, tell, useRules } from '../stage.js';
import { alertWith, clearAlert, oneAtATime } from '../tasks.js';
import { greeting } from '../teaching.js';
import { connect } from './connection.js';
import { seatAt, seats } from './seats.js';
import { TableView } from './table.js';

/** The tables that the door offers a way back to. */
const LISTED = 5;

/** @param {string} typed a code, or a whole link that holds one */
const codeIn = (typed) => (typed.match(/[?&]code=([\w-]*)/i)?.[1] ?? typed).trim().toUpperCase();

/**
 * Opening a table, or joining one. The link of a table at which this browser has sat
 * goes straight back to its seat, and any other shows its invitation.
 * @type {View}
 */
export async function online(params, signal) {
  const run = oneAtATime(signal);
  const linked = codeIn(params.get('code') ?? '');
  const name = nameBox('name');
  const code = html('input', { name: 'code', value: linked, class: 'code', required: true, maxlength: 500, autocomplete: 'off', autocapitalize: 'characters', placeholder: '····', oninput: clearAlert });

  /** @param {Hello} hello */
  const sit = (hello) => void new TableView({ ...hello, name: name.value }, signal, showDoor);
  const join = () => sit({ type: 'join', code: codeIn(code.value) });
  const open = () => sit({ type: 'start', rules: setting.rules });

  /** @param {string} [cause] for which a seat was not given */
  const showDoor = (cause) =>
    run(async (signal) => {
      await useRules(params.get('rules') ?? lastRules(), signal);
      if (cause) alertWith(cause);
      showScene(setting.start);
      notify();
      tell('No account is needed. One of you opens a table, and the other types its code.');
      ask('Play a friend online.');
      const ways = seats().filter(({ closed }) => !closed).slice(0, LISTED);
      fill(
        part('panel'),
        rulesHeading(changeRules((rules) => go('online', { rules }))),
        form(open, { class: 'stack' }, field('Your name', name), html('button', { class: 'primary' }, 'Open a table')),
        html('p', { class: 'or' }, 'or'),
        form(join, { class: 'row door' }, field('Your friend’s code or link', code), html('button', {}, 'Join')),
        ...ways.map(({ code }) => note(html('a', { href: link('online', { code }) }, `Go back to table ${code}`))),
      );
    });

  /** @param {Invitation} invitation */
  const showInvitation = ({ rules, from }) =>
    run(async (signal) => {
      await useRules(rules, signal);
      const invites = `${from || 'A friend'} invites you to play ${setting.guide.title}.`;
      showScene(setting.start);
      notify(greeting());
      ask(invites);
      fill(
        part('panel'),
        rulesHeading(),
        form(join, { class: 'stack door' }, html('p', {}, invites), field('Your name', name), html('button', { class: 'primary' }, 'Join')),
        note(html('a', { href: link('online') }, 'Open a table of your own')),
      );
    });

  // Enter after a name goes on with what has been begun: joining, once a code has been typed.
  name.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing || !code.value || code.value === linked) return;
    event.preventDefault();
    join();
  });

  if (!linked) return showDoor();
  if (seatAt(linked)) return join();
  fill(part('panel'), note('Opening the invitation…'));
  /** @param {Message} message */
  const heard = (message) => (message.type === 'invitation' ? showInvitation(message) : showDoor('error' in message ? message.error : ''));
  connect({ type: 'peek', code: linked }, { heard, dropped: () => ask('The server does not answer. Waiting for it…') }, signal);
}

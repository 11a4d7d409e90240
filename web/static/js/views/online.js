/** @import {View} from '../types.js' */
/** @import {Ended, Hello, Invitation, Message} from './connection.js' */
/** @import {OnlineGame} from './online-games.js' */
import { alertWith } from '../alerts.js';
import * as api from '../api.js';
import { button, field, fill, form, html, note, part } from '../dom.js';
import { draft, keepTyping } from '../drafts.js';
import { go, link } from '../links.js';
import { nameBox } from '../opponent.js';
import { changeRules, rulesHeading } from '../settings.js';
import { ask, lastRules, notify, setting, showScene, showTools, tell, useRules } from '../stage.js';
import { oneAtATime } from '../tasks.js';
import { greeting, resultInWords } from '../teaching.js';
import { friendCalled, sentence } from '../words.js';
import { connect } from './connection.js';
import { gameList, onlineGames, reviewLink } from './online-games.js';
import { seatAt, seats } from './seats.js';
import { seatNames } from './table-words.js';
import { TableView } from './table.js';

/** The tables that the door offers a way back to. */
const LISTED = 5;

/** @param {string} typed a code, or a whole link that holds one */
const codeIn = (typed) => (typed.match(/[?&]code=([\w-]*)/i)?.[1] ?? typed).trim().toUpperCase();

/**
 * Opening a table, or joining one. The code of a table at which this browser has sat
 * leads straight back to its seat, and any other to its invitation.
 * @type {View}
 */
export async function online(params, signal) {
  const run = oneAtATime(signal);
  const linked = codeIn(params.get('code') ?? '');
  const name = nameBox('name');
  const unsent = draft('code', linked);
  const code = html('input', { name: 'code', value: linked, class: 'code', required: true, maxlength: 500, autocomplete: 'off', autocapitalize: 'characters', placeholder: '····' });
  keepTyping(code, unsent);

  /** @param {Hello} hello */
  const sit = (hello) => void new TableView({ ...hello, name: name.value }, signal, turnedAway);
  const open = () => sit({ type: 'start', rules: setting.rules });
  function knock() {
    unsent.clear();
    go('online', { code: codeIn(code.value) });
  }

  /** @param {Ended} ended */
  function turnedAway({ error, fate }) {
    const last = fate === 'closed' && onlineGames().find((game) => game.code === linked);
    run((signal) => (last ? showClosedTable(last, signal) : showDoor(error, signal)));
  }

  /**
   * @param {string} cause for which a seat was not given, or ''
   * @param {AbortSignal} signal
   */
  async function showDoor(cause, signal) {
    await useRules(params.get('rules') ?? lastRules(), signal);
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
      form(knock, { class: 'row door' }, field('Your friend’s code or link', code), html('button', {}, 'Join')),
      ...ways.map(({ code }) => note(html('a', { href: link('online', { code }) }, `Go back to table ${code}`))),
      gameList(onlineGames()),
    );
    if (cause) alertWith(cause);
  }

  /** @param {Invitation} invitation */
  const showInvitation = ({ code, rules, from }) =>
    run(async (signal) => {
      await useRules(rules, signal);
      const invites = `${from ? friendCalled(from) : 'A friend'} invites you to play ${setting.guide.title}.`;
      showScene(setting.start);
      notify(greeting());
      ask(invites);
      const heading = rulesHeading();
      heading.querySelector('details')?.setAttribute('open', '');
      fill(
        part('panel'),
        heading,
        form(() => sit({ type: 'join', code }), { class: 'stack door' }, html('p', {}, invites), field('Your name', name), html('button', { class: 'primary' }, 'Join')),
        note(html('a', { href: link('online') }, 'Open a table of your own')),
      );
    });

  // Enter after a name goes on with what has been begun: joining, once a code has been typed.
  name.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing || !code.isConnected || !code.value || code.value === linked) return;
    event.preventDefault();
    knock();
  });

  if (!linked) return showDoor('', signal);
  if (seatAt(linked)) return sit({ type: 'join', code: linked });
  fill(part('panel'), note('Opening the invitation…'));
  ask('Opening the invitation…');
  /** @param {Message} message */
  const heard = (message) => (message.type === 'invitation' ? showInvitation(message) : message.type === 'ended' && turnedAway(message));
  connect({ type: 'peek', code: linked }, { heard, dropped: (cause = 'the server does not answer') => ask(`${sentence(cause)} Waiting for it…`) }, signal);
}

/**
 * Shows the last game of a table that the server no longer has.
 * @param {OnlineGame} last
 * @param {AbortSignal} signal
 */
async function showClosedTable({ code, you, names, record }, signal) {
  const { end } = await api.replay(record, signal);
  await useRules(end.rules, signal);
  const shown = seatNames(names.map((name) => ({ name })), you);
  const closed = `Table ${code} has closed.`;
  showScene(end, shown);
  notify(closed, end.ending);
  ask(resultInWords(end, shown, you) || 'The game was not finished.');
  showTools(reviewLink(record, 'Review the game'), button('Another table', () => go('online')));
  fill(part('panel'), rulesHeading(), note(closed), gameList(onlineGames().filter((game) => game.code === code)));
}

/** @import {Played, TableNews} from '../types.js' */
/** @import {Ended, Hello, Message, Request} from './connection.js' */
import { button, fill, html, note, part, row } from '../dom.js';
import { copyLink, go, link, settle } from '../links.js';
import { appendTo, notation, scrollingList, turnEntry } from '../log.js';
import { offer, offerButtons } from '../offer.js';
import { rulesHeading } from '../settings.js';
import { ask, clearMarkings, notify, showScene, showTools, showTurn, tellTurn, useRules } from '../stage.js';
import { throwLots } from '../lots.js';
import { alertWith, clearAlert, oneAtATime, SLOW } from '../tasks.js';
import { greeting, resultInWords, rulesButton } from '../teaching.js';
import { capital } from '../words.js';
import { Chat } from './chat.js';
import { connect } from './connection.js';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1])$/;
const DROPPED = 'The line has dropped. Reconnecting…';

/** One seat at an online table. */
export class TableView {
  moves = scrollingList('Moves');
  chat = new Chat((request) => this.send(request));
  presence = note();
  /** News waits here while an earlier turn is still moving on the board. @type {{news: TableNews, fresh: boolean}[]} */
  queue = [];
  catchingUp = false;
  /** @type {TableNews | undefined} */
  shown;
  /** The turns of the game that is shown. @type {Played[]} */
  played = [];
  /** @type {Ended | undefined} */
  ended;
  down = false;
  /** Whether this player has asked to close the table, which the server has yet to do. */
  closing = false;
  /** The timer that says so when a move is slow to be answered. */
  slow = 0;
  /** Takes away the alert about a request that was refused. */
  withdrawAlert = () => {};

  /**
   * @param {Hello} hello
   * @param {AbortSignal} signal
   * @param {(cause: string) => void} turnedAway is called if no seat is given
   */
  constructor(hello, signal, turnedAway) {
    this.run = oneAtATime(signal);
    this.turnedAway = turnedAway;
    clearAlert();
    fill(part('panel'), fill(this.presence, 'Connecting…'));
    signal.addEventListener('abort', () => clearTimeout(this.slow));
    this.post = connect(hello, { heard: (message, fresh) => this.hear(message, fresh), dropped: () => this.drop() }, signal);
  }

  /** @param {Request} request */
  send(request) {
    this.withdrawAlert();
    this.post(request);
  }

  /**
   * @param {Message} message
   * @param {boolean} fresh
   */
  hear(message, fresh) {
    clearTimeout(this.slow);
    this.down = false;
    if (message.type === 'table') {
      if (fresh && this.closing) this.send({ type: 'close' }); // it was lost with the old line
      this.chat.hear(message, fresh);
      this.queue.push({ news: message, fresh });
      if (!this.catchingUp) this.run((signal) => this.catchUp(signal).finally(() => (this.catchingUp = false)));
    } else if (message.type === 'refused') {
      this.withdrawAlert = alertWith(message.error);
      if (message.request === 'say') return this.chat.expect('');
      if (message.request === 'close') this.closing = false;
      this.showAgain();
    } else if (message.type === 'ended') {
      if (!this.shown && this.queue.length === 0) return this.turnedAway(message.error);
      if (this.closing && message.fate === 'closed') return go('online');
      this.ended = message;
      this.withdrawAlert();
      this.chat.close();
      this.showAgain();
    }
  }

  drop() {
    clearTimeout(this.slow);
    this.down = true;
    clearMarkings();
    ask((this.presence.textContent = DROPPED));
  }

  /** Shows the table after a change that came with no news. News that is waiting will show it anyway. */
  showAgain() {
    if (this.shown && this.queue.length === 0) this.showTable(this.shown);
  }

  /** @param {AbortSignal} signal */
  async catchUp(signal) {
    this.catchingUp = true;
    for (; this.queue.length > 0; this.queue.shift()) {
      const { news, fresh } = this.queue[0];
      await useRules(news.scene.rules, signal);
      if (!this.shown) this.showPanel(news);
      const moved = news.at !== this.shown?.at;
      if (moved) this.withdrawAlert();
      if (fresh || news.game !== this.shown?.game) {
        this.played = [];
        fill(this.moves);
        tellTurn(news.played.at(-1));
      } else if (moved) {
        await this.animate(news, signal);
      }
      this.played = this.played.concat(news.played);
      appendTo(this.moves, news.played.map(turnEntry));
      // Other news leaves the board, and so the focus and any move on its way, as they are.
      if (fresh || moved || this.ended || JSON.stringify(news.players) !== JSON.stringify(this.shown?.players)) this.showTable(news);
    }
  }

  /**
   * @param {TableNews} news
   * @param {AbortSignal} signal
   */
  async animate({ played, scene }, signal) {
    let alreadyThrown = Boolean(this.shown?.scene.sticks);
    for (const turn of played) {
      if (turn.sticks && !alreadyThrown) await throwLots(turn.sticks, signal);
      alreadyThrown = false;
      await showTurn(turn, signal);
    }
    if (scene.sticks) await throwLots(scene.sticks, signal);
  }

  /** @param {TableNews} news */
  showTable(news) {
    const { scene, you, players, at, code } = news;
    const [own, other] = [players[you], players[1 - you]];
    const declined = at === this.shown?.at && this.shown.players[you].rematch && !own.rematch;
    this.shown = news;
    const friend = other.name || 'Your friend';
    const result = resultInWords(scene, [friend, friend], you);
    showScene(scene, players.map(({ name, seated }, side) => (side === you ? (name ? `${name} (you)` : 'You') : seated ? friend : 'Empty seat')));
    const review = !!news.record && html('a', { class: 'button', href: link('review', { record: news.record }), target: '_blank' }, 'Review the game');
    if (this.ended) {
      const elsewhere = this.ended.fate === 'elsewhere';
      notify((this.presence.textContent = `${capital(this.ended.error)}.`), scene.ending);
      ask(result || (elsewhere ? 'Play goes on there.' : 'The table has closed.'));
      return showTools(elsewhere && button('Play here', () => go('online', { code })), review, button('Another table', () => go('online')));
    }

    const state = !other.seated ? 'has yet to join' : !other.present ? 'is away; the seat is kept' : other.rematch ? 'offers a new game' : declined ? 'has declined a new game' : '';
    const opening = !this.played.some(({ side }) => side === you);
    this.presence.textContent = `${friend} ${state || 'is here'}.`;
    notify(other.seated && state && this.presence.textContent, review ? scene.ending : opening && greeting(you));
    const label = own.rematch ? 'Offer sent' : other.rematch ? 'Accept a new game' : review ? 'Rematch' : 'Offer a new game';
    const offers = [
      other.seated && button(label, () => this.send({ type: 'rematch', at }), { disabled: own.rematch, class: (other.rematch || !!review) && 'primary' }),
      other.rematch && button('Decline', () => this.send({ type: 'decline' })),
    ];
    showTools(this.chat.shortcut, ...(review ? [] : offers), rulesButton('Rules'), button('Close table', () => this.close(), { disabled: this.closing }));

    if (this.down) {
      this.drop();
    } else if (this.closing) {
      ask('Closing the table…');
    } else if (!other.seated) {
      if (LOOPBACK.test(location.hostname)) this.presence.append(' This address works on this machine alone: “senet serve --addr :8080” prints one to share.');
      ask(`Give your friend the code ${code}.`);
    } else if (review) {
      ask(result);
      offerButtons(...offers, review);
    } else if (scene.actor === you) {
      offer(scene, '', (action) => this.act(at, action), this.played.at(-1));
    } else {
      const again = scene.step === 'throw' && this.played.at(-1)?.again;
      ask(`${news.hidden ? `You hid ${news.hidden}. ` : ''}${friend} ${again ? 'throws again' : `is to ${scene.step}`}.`);
    }
  }

  /**
   * @param {number} at
   * @param {string} action
   */
  act(at, action) {
    this.send({ type: 'act', at, action });
    this.slow = setTimeout(() => ask('Waiting for the server…'), SLOW);
  }

  close() {
    if (!confirm('Close this table for both players?')) return;
    this.closing = true;
    this.send({ type: 'close' });
    this.showAgain();
  }

  /** @param {TableNews} news */
  showPanel({ code }) {
    settle('online', { code });
    scrollTo(0, 0);
    fill(
      part('panel'),
      rulesHeading(),
      row(note('Table ', html('b', { id: 'code', class: 'code' }, code)), copyLink('Copy link')),
      this.presence,
      this.moves,
      notation(),
      this.chat.lines,
      this.chat.form,
    );
    this.chat.lines.scrollTop = this.chat.lines.scrollHeight;
  }
}

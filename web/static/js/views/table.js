/** @import {TableNews} from '../types.js' */
import { button, fill, form, html, note, part, row } from '../dom.js';
import { copyLink, go, link, settle } from '../links.js';
import { appendTo, scrollingList, turnEntry } from '../log.js';
import { remember } from '../memory.js';
import { offer, offerButtons } from '../offer.js';
import { rulesHeading } from '../settings.js';
import { ask, clearMarkings, showScene, showTools, showTurn, sideName, tell, useRules } from '../stage.js';
import { throwSticks } from '../sticks.js';
import { alertWith, clearAlert, oneAtATime } from '../tasks.js';
import { connect } from './connection.js';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1])$/;

/** One seat at an online table. */
export class TableView {
  moves = scrollingList('Moves');
  chat = html('ol', { class: 'log chat', role: 'log', tabindex: 0, 'aria-label': 'Chat' });
  /** On a narrow screen the chat is out of sight, so this lights up for a new line. */
  toChat = button('Chat', () => {
    this.toChat.classList.remove('primary');
    this.chat.scrollIntoView({ block: 'center' });
  }, { id: 'to-chat' });
  presence = html('p', { class: 'note', role: 'status' });
  /** News waits here while an earlier turn is still moving on the board. @type {{news: TableNews, fresh: boolean}[]} */
  queue = [];
  /** @type {TableNews | undefined} */
  shown;
  catchingUp = false;
  ended = false;

  /**
   * @param {{code?: string, rules?: string, name: string}} seat
   * @param {AbortSignal} signal
   * @param {() => void} turnedAway is called if no seat is given
   */
  constructor(seat, signal, turnedAway) {
    this.run = oneAtATime(signal);
    clearAlert();
    fill(part('panel'), fill(this.presence, 'Connecting…'));
    this.send = connect(seat, {
      news: (news, fresh) => {
        this.queue.push({ news, fresh });
        if (!this.catchingUp) this.run((signal) => this.catchUp(signal).finally(() => (this.catchingUp = false)));
      },
      refused: (cause) => {
        alertWith(cause);
        if (this.shown && this.queue.length === 0) this.showTable(this.shown);
      },
      ended: (cause) => {
        this.ended = true;
        alertWith(cause);
        if (!this.shown) return turnedAway();
        if (this.queue.length === 0) this.showTable(this.shown);
      },
      dropped: () => {
        clearMarkings();
        ask((this.presence.textContent = 'The line has dropped. Reconnecting…'));
      },
    }, signal);
  }

  /** @param {AbortSignal} signal */
  async catchUp(signal) {
    this.catchingUp = true;
    for (; this.queue.length > 0; this.queue.shift()) {
      const { news, fresh } = this.queue[0];
      await useRules(news.scene.rules, signal);
      if (!this.shown) this.showPanel(news);
      if (fresh) fill(this.chat);
      appendTo(this.chat, (news.chat ?? []).map((line) => this.chatEntry(news, line)));
      if (!fresh && news.chat) this.toChat.classList.toggle('primary', !news.chat.at(-1)?.yours);
      const anew = fresh || news.game !== this.shown?.game;
      if (anew) {
        fill(this.moves);
        tell(news.played.at(-1)?.says ?? `You play ${sideName(news.you).toLowerCase()}.`);
      } else if (news.at !== this.shown?.at) {
        await this.animate(news, signal);
      }
      appendTo(this.moves, news.played.map(turnEntry));
      // Other news leaves the board, and so the focus and any move on its way, as they are.
      const changed = news.at !== this.shown?.at || JSON.stringify(news.players) !== JSON.stringify(this.shown.players);
      if (fresh || this.ended || changed) this.showTable(news);
    }
  }

  /**
   * @param {TableNews} news
   * @param {AbortSignal} signal
   */
  async animate({ played, scene }, signal) {
    let alreadyThrown = Boolean(this.shown?.scene.sticks);
    for (const turn of played) {
      if (turn.sticks && !alreadyThrown) await throwSticks(turn.sticks, signal);
      alreadyThrown = false;
      await showTurn(turn, signal);
    }
    if (scene.sticks) await throwSticks(scene.sticks, signal);
  }

  /** @param {TableNews} news */
  showTable(news) {
    this.shown = news;
    const { scene, you, players, at } = news;
    const [own, other] = [players[you], players[1 - you]];
    const friend = other.name || 'Your friend';
    showScene(scene, players.map(({ name, seated }, side) => (side === you ? `${name || sideName(side)} (you)` : seated ? name : 'Empty seat')));
    const review = !!news.record && html('a', { class: 'button', href: link('review', { record: news.record }), target: '_blank' }, 'Review the game');
    if (this.ended) {
      ask(scene.result ?? (this.presence.textContent = 'This seat has closed.'));
      return showTools(review, button('Another table', () => go('online')));
    }

    const state = !other.seated ? 'has yet to join' : !other.present ? 'is away; the seat is kept' : other.rematch ? 'offers a new game' : 'is here';
    this.presence.textContent = `${friend} ${state}.`;
    const label = own.rematch ? 'Offer sent' : other.rematch ? 'Accept a new game' : review ? 'Rematch' : 'Offer a new game';
    const rematch = button(label, () => this.send({ type: 'rematch', at }), { disabled: own.rematch, class: (other.rematch || !!review) && 'primary' });
    showTools(this.toChat, other.seated && !review && rematch, button('Close table', () => this.close()));

    if (!other.seated) {
      if (LOOPBACK.test(location.hostname)) this.presence.append(' This address works on this machine alone: “senet serve --addr :8080” prints one to share.');
      ask(`Give your friend the code ${news.code}.`);
    } else if (review) {
      ask(scene.result ?? '');
      offerButtons(rematch, review);
    } else if (scene.actor === you) {
      offer(scene, '', (action) => this.send({ type: 'act', at, action }));
    } else {
      ask(`${news.hidden ? `You hid ${news.hidden}. ` : ''}${friend} is to ${scene.step}.`);
    }
  }

  close() {
    if (!confirm('Close this table for both players?') || !this.send({ type: 'close' })) return;
    remember('table', '');
    go('online');
  }

  /**
   * @param {TableNews} news
   * @param {{yours: boolean, text: string}} line
   */
  chatEntry({ players, you }, { yours, text }) {
    const name = yours ? 'You' : players[1 - you].name || 'Your friend';
    return html('li', { class: yours && 'yours' }, html('b', {}, html('bdi', {}, name)), html('bdi', {}, text));
  }

  /** @param {TableNews} news */
  showPanel({ code }) {
    remember('table', code);
    settle('online', { code });
    scrollTo(0, 0);
    const line = html('input', { name: 'chat', maxlength: 280, required: true, autocomplete: 'off', placeholder: 'Say something', 'aria-label': 'Chat message' });
    const say = () => {
      if (this.send({ type: 'say', text: line.value })) line.value = '';
    };
    fill(
      part('panel'),
      rulesHeading(),
      row(note('Table ', html('b', { id: 'code', class: 'code' }, code)), copyLink('Copy link')),
      this.presence,
      this.moves,
      this.chat,
      form(say, { class: 'row' }, line, html('button', {}, 'Send')),
    );
  }
}

/** @import {Played, TableNews} from '../types.js' */
/** @import {Ended, Hello, Message, Request} from './connection.js' */
/** @import {Errand} from './errands.js' */
import { alertWith, clearAlert } from '../alerts.js';
import { button, fill, html, note, part, row } from '../dom.js';
import { copyLink, go, settle } from '../links.js';
import { appendTo, notation, scrollingList, turnEntry } from '../log.js';
import { throwLots } from '../lots.js';
import { offer, offerButtons } from '../offer.js';
import { rulesHeading } from '../settings.js';
import { ask, bringStageIntoSight, clearMarkings, notify, showScene, showTools, showTurn, tellTurn, useRules } from '../stage.js';
import { oneAtATime } from '../tasks.js';
import { greeting, resultInWords, rulesButton } from '../teaching.js';
import { SLOW } from '../waiting.js';
import { friendCalled, sentence } from '../words.js';
import { Chat } from './chat.js';
import { connect } from './connection.js';
import { Errands } from './errands.js';
import { gameList, keepGame, onlineGames, reviewLink } from './online-games.js';
import { friendsState, seatNames } from './table-words.js';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1])$/;

/** One seat at an online table. */
export class TableView {
  moves = scrollingList('Moves');
  chat = new Chat((request) => this.send(request));
  presence = note();
  earlier = html('div');
  /** News waits here while an earlier turn is still moving on the board. @type {{news: TableNews, fresh: boolean}[]} */
  queue = [];
  catchingUp = false;
  /** Whether something other than news has changed since the table was shown. */
  stale = false;
  /** @type {TableNews | undefined} */
  shown;
  /** The turns of the game that is shown. @type {Played[]} */
  played = [];
  /** @type {Ended | undefined} */
  ended;
  /** Why the line is down, or ''. */
  down = '';
  errands = new Errands((request) => this.send(request));
  /** The turns of the latest news's game, which may be ahead of those shown. */
  heard = { game: 0, turns: /** @type {string[]} */ ([]) };
  /** The timer that says so when a move is slow to be answered. */
  slow = 0;
  /** Takes away the alert about a request that was refused. */
  withdrawAlert = () => {};

  /**
   * @param {Hello} hello
   * @param {AbortSignal} signal
   * @param {(ended: Ended) => void} turnedAway is called if no seat is given
   */
  constructor(hello, signal, turnedAway) {
    this.run = oneAtATime(signal);
    this.turnedAway = turnedAway;
    clearAlert();
    fill(part('panel'), fill(this.presence, 'Connecting…'));
    signal.addEventListener('abort', () => clearTimeout(this.slow));
    this.post = connect(hello, { heard: (message, fresh) => this.hear(message, fresh), dropped: (cause) => this.drop(cause) }, signal);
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
    this.down = '';
    if (message.type === 'table') return this.hearNews(message, fresh);
    if (message.type === 'done') {
      if (message.request !== 'close') this.errands.end(message.request); // which lasts until the seat ends
    } else if (message.type === 'refused') {
      this.withdrawAlert = alertWith(message.error);
      if (message.request === 'say') return this.chat.expect('');
      this.errands.end(message.request ?? '');
    } else if (message.type === 'ended') {
      if (this.errands.has('close') && message.fate === 'closed') return go('online');
      if (!this.shown && this.queue.length === 0) return this.turnedAway(message);
      this.ended = message;
      this.withdrawAlert();
      this.chat.close();
    }
    this.showAgain();
  }

  /**
   * @param {TableNews} news
   * @param {boolean} fresh
   */
  hearNews(news, fresh) {
    if (fresh) this.errands.repeat();
    if (fresh || news.game !== this.heard.game) this.heard = { game: news.game, turns: [] };
    for (const { turn } of news.played) this.heard.turns.push(turn);
    if (news.played.length > 0 || news.record) keepGame(news, this.heard.turns);
    if (!this.shown && this.queue.length === 0) this.chat.sitAt(news.code);
    this.chat.hear(news, fresh);
    this.queue.push({ news, fresh });
    if (!this.catchingUp) this.run((signal) => this.catchUp(signal).finally(() => (this.catchingUp = false)));
  }

  /** @param {string} cause */
  drop(cause = 'the line has dropped') {
    clearTimeout(this.slow);
    this.presence.textContent = this.down = `${sentence(cause)} Reconnecting…`;
    clearMarkings();
    ask(this.down);
    this.showAgain();
  }

  /** Shows the table after a change that came with no news. News that is waiting will show it then. */
  showAgain() {
    this.stale = true;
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
      const [begun, finished] = [news.game !== this.shown?.game, !!news.record && !this.shown?.record];
      if (begun) fill(this.earlier, gameList(onlineGames().filter(({ code, game }) => code === news.code && game !== news.game)));
      if (fresh || begun) {
        this.played = [];
        fill(this.moves);
        tellTurn(news.played.at(-1));
      } else if (moved) {
        await this.animate(news, signal);
      }
      this.played = this.played.concat(news.played);
      appendTo(this.moves, news.played.map(turnEntry));
      // Other news leaves the board, and so the focus and any move on its way, as they are.
      if (fresh || moved || this.stale || JSON.stringify(news.players) !== JSON.stringify(this.shown?.players)) this.showTable(news);
      if ((begun || finished) && document.activeElement !== this.chat.box) bringStageIntoSight();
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
    const { scene, you, players, record } = news;
    const state = friendsState(news, this.shown);
    [this.shown, this.stale] = [news, false];
    const friend = friendCalled(players[1 - you].name);
    const result = resultInWords(scene, [friend, friend], you);
    showScene(scene, seatNames(players, you));
    if (this.ended) return this.showEnded(this.ended, news, result);

    const { seated } = players[1 - you];
    const offers = this.offers(news);
    const resigner = !record && seated && this.errandButton('Resign', 'resign', 'Resign this game?');
    showTools(this.chat.shortcut, ...(record ? [] : offers), rulesButton('Rules'), resigner, this.errandButton('Close table', 'close', 'Close this table for both players?'));
    if (record) offerButtons(...offers, reviewLink(record, 'Review the game'));

    const opening = !this.played.some(({ side }) => side === you);
    const aboutGame = record ? scene.ending : opening && greeting(you);
    const errands = this.errands.inWords(!!this.down);
    this.presence.textContent = this.down || `${friend} ${state || 'is here'}.`;
    if (this.down) {
      notify(!!record && this.down, errands, aboutGame);
      return ask(record ? result : this.down);
    }
    notify(seated && state && this.presence.textContent, aboutGame);
    if (errands || record) ask(errands || result);
    else this.showTurnToPlay(news, friend);
  }

  /**
   * @param {TableNews} news of a game that is not over
   * @param {string} friend
   */
  showTurnToPlay({ scene, you, players, at, code, hidden }, friend) {
    if (!players[1 - you].seated) {
      if (LOOPBACK.test(location.hostname)) this.presence.append(' This address works on this machine alone: “senet serve --addr :8080” prints one to share.');
      ask(`Give your friend the code ${code}.`);
    } else if (scene.actor === you) {
      offer(scene, '', (action) => this.act(at, action), this.played.at(-1));
    } else {
      const again = scene.step === 'throw' && this.played.at(-1)?.again;
      ask(`${hidden ? `You hid ${hidden}. ` : ''}${friend} ${again ? 'throws again' : `is to ${scene.step}`}.`);
    }
  }

  /**
   * @param {Ended} ended
   * @param {TableNews} news the last
   * @param {string} result
   */
  showEnded({ error, fate }, { scene, code, record }, result) {
    const elsewhere = fate === 'elsewhere';
    notify((this.presence.textContent = sentence(error)), scene.ending);
    ask(result || (elsewhere ? 'Play goes on there.' : fate === 'closed' ? 'The table has closed.' : 'Play has stopped.'));
    record ??= onlineGames().find((kept) => kept.code === code && kept.game === this.heard.game)?.record;
    showTools(
      fate !== 'closed' && button(elsewhere ? 'Play here' : 'Try again', () => go('online', { code })),
      !!record && reviewLink(record, 'Review the game'),
      button('Another table', () => go('online')),
    );
  }

  /** @type {(label: string, type: Errand, question?: string) => HTMLButtonElement} the question is asked first */
  errandButton(label, type, question) {
    const begin = () => {
      if (question && !confirm(question)) return;
      this.errands.begin(type, this.shown?.at);
      this.showAgain();
    };
    return button(label, begin, { disabled: this.errands.has(type) });
  }

  /** @param {TableNews} news about whose next game the buttons are */
  offers({ players, you, game, record }) {
    const [own, other] = [players[you], players[1 - you]];
    // Until a new game has had a turn, this would stand where its Accept has just been.
    if (!other.seated || (game > 1 && this.played.length === 0 && !record && !other.rematch)) return [];
    const rematch = this.errandButton(own.rematch ? 'Offer sent' : other.rematch ? 'Accept a new game' : record ? 'Rematch' : 'Offer a new game', 'rematch');
    rematch.disabled ||= own.rematch;
    rematch.classList.toggle('primary', other.rematch || !!record);
    return [rematch, other.rematch && this.errandButton('Decline', 'decline')];
  }

  /**
   * @param {number} at
   * @param {string} action
   */
  act(at, action) {
    this.send({ type: 'act', at, action });
    this.slow = setTimeout(() => ask('Waiting for the server…'), SLOW);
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
      this.earlier,
    );
    this.chat.lines.scrollTop = this.chat.lines.scrollHeight;
  }
}

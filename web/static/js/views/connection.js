/** @import {TableNews} from '../types.js' */
import { isElsewhere, noteClosed, noteTaken, ownSecret, seatAt } from './seats.js';

// In milliseconds.
const LONGEST_WAIT = 5000; // between tries
const QUIET = 10_000; // of silence before the server is asked for a sign of life
const PATIENCE = 8000; // for any answer, before the line is given up

/** @typedef {{type: 'start' | 'join' | 'peek', code?: string, rules?: string, name?: string}} Hello */
/** @typedef {{type: string, at?: number, action?: string, text?: string, confirm?: boolean}} Request */
/** @typedef {{type: 'refused', error: string, request?: string}} Refused */
/** @typedef {{type: 'done', request: string}} Done */
/** @typedef {{type: 'later', error: string}} Later */
/** @typedef {{type: 'ended', error: string, fate?: 'closed' | 'unknown' | 'elsewhere'}} Ended the seat was refused, or has gone */
/** @typedef {{type: 'invitation', code: string, rules: string, from: string}} Invitation */
/** @typedef {TableNews | Refused | Done | Ended | Invitation} Message */

/**
 * @typedef {object} Listener
 * @property {(message: Message, fresh: boolean) => void} heard fresh after each connecting, when news holds the whole game
 * @property {(cause?: string) => void} dropped the line is down, or the server is not ready; it will be tried again
 */

/**
 * Says hello, and comes back to the seat that it is given whenever the line drops. Returns a
 * function that sends a request. Nothing is sent while the line is down, and nothing has been
 * done until news shows it.
 * @param {Hello} hello
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function connect(hello, listener, signal) {
  const address = new URL('online', location.href.replace(/^http/, 'ws'));
  const secret = ownSecret();
  let seated = false;
  let fresh = true;
  let pause = 250;
  let watch = 0;
  /** Whether the watch is for an answer, and so must not be put back. */
  let asking = false;
  /** @type {WebSocket} */
  let socket;

  /** A browser is not told of a line that just goes dead, as when a phone changes networks. */
  function expectAnswer() {
    if (asking) return;
    clearTimeout(watch);
    [asking, watch] = [true, setTimeout(redial, PATIENCE)];
  }

  /** @param {Request} request */
  function send(request) {
    if (fresh || socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(request));
    expectAnswer();
  }

  function hangUp() {
    clearTimeout(watch);
    asking = false;
    socket.onclose = null;
    socket.close();
  }

  /** @param {string} [cause] that the server gave */
  function redial(cause) {
    hangUp();
    listener.dropped(cause);
    watch = setTimeout(dial, pause * (1 + Math.random() / 2));
    pause = Math.min(2 * pause, LONGEST_WAIT);
  }

  /** @param {Ended} ended */
  function end(ended) {
    hangUp();
    if (ended.fate === 'unknown' && seatAt(hello.code)) ended = { type: 'ended', fate: 'closed', error: `table ${hello.code} has closed` };
    if (ended.fate === 'closed' && hello.code) noteClosed(hello.code);
    listener.heard(ended, false);
  }

  /** @param {Message | Later} message */
  function hear(message) {
    if (message.type === 'later') return redial(message.error);
    clearTimeout(watch);
    [asking, watch] = [false, setTimeout(() => send({ type: 'look' }), QUIET)];
    if (message.type === 'ended') return end(message);
    if (message.type === 'invitation') hangUp();
    if (message.type === 'table' && !seated) {
      [seated, hello] = [true, { ...hello, type: 'join', code: message.code }];
      noteTaken(message.code);
    }
    const first = fresh;
    [fresh, pause] = [false, 250];
    listener.heard(message, first);
  }

  function greet() {
    // Coming back is not the person's doing, and so never takes the seat from a tab that they have opened since.
    if (seated && isElsewhere(hello.code)) end({ type: 'ended', fate: 'elsewhere', error: 'this seat is now open in another window' });
    else socket.send(JSON.stringify({ ...hello, secret }));
  }

  function dial() {
    fresh = true;
    socket = new WebSocket(address);
    Object.assign(socket, { onopen: greet, onclose: () => redial() });
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    expectAnswer();
  }

  dial();
  signal.addEventListener('abort', hangUp);
  return send;
}

/** @import {TableNews} from '../types.js' */
import { recall, remember } from '../memory.js';

// In milliseconds.
const LONGEST_WAIT = 5000; // between tries
const QUIET = 10_000; // of silence before the server is asked for a sign of life, and again before the line is given up

/** The secret by which this browser gets its seat back at any table. */
function ownSecret() {
  const fresh = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, '0')).join('');
  const secret = recall('secret', fresh());
  remember('secret', secret);
  return secret;
}

/**
 * @typedef {object} Listener
 * @property {(news: TableNews, fresh: boolean) => void} news fresh after each connecting, when it holds the whole game
 * @property {(cause: string) => void} refused a request was refused
 * @property {(cause: string) => void} ended the seat was refused or has gone
 * @property {() => void} dropped the line is down, and will be tried again
 */

/**
 * Takes a seat, at a new table if there is no code, and comes back to it whenever the
 * line drops. Returns a function that sends a request, and says whether the line was up.
 * @param {{code?: string, rules?: string, name: string}} seat
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function connect(seat, listener, signal) {
  const hello = { type: seat.code ? 'join' : 'start', ...seat, secret: ownSecret() };
  const address = new URL('online', location.href.replace(/^http/, 'ws'));
  let pause = 250;
  let watch = 0;
  /** @type {WebSocket} */
  let socket;

  /** @param {{type: string, at?: number, action?: string, text?: string}} request */
  function send(request) {
    const open = socket.readyState === WebSocket.OPEN;
    if (open) socket.send(JSON.stringify(request));
    return open;
  }

  /** A browser is not told of a line that just goes dead, as when a phone changes networks. */
  function watchLine() {
    clearTimeout(watch);
    watch = setTimeout(() => {
      send({ type: 'look' });
      watch = setTimeout(redial, QUIET);
    }, QUIET);
  }

  function hangUp() {
    clearTimeout(watch);
    socket.onclose = null;
    socket.close();
  }

  function redial() {
    hangUp();
    listener.dropped();
    watch = setTimeout(dial, pause * (1 + Math.random() / 2));
    pause = Math.min(2 * pause, LONGEST_WAIT);
  }

  function dial() {
    let fresh = true;
    socket = new WebSocket(address);
    socket.onopen = () => send(hello);
    socket.onclose = redial;
    socket.onmessage = ({ data }) => {
      watchLine();
      const message = JSON.parse(data);
      if (message.type === 'refused') return listener.refused(message.error);
      if (message.type === 'ended') {
        hangUp();
        return listener.ended(message.error);
      }
      Object.assign(hello, { type: 'join', code: message.code });
      listener.news(message, fresh);
      [fresh, pause] = [false, 250];
    };
    watchLine();
  }

  dial();
  signal.addEventListener('abort', hangUp);
  return send;
}

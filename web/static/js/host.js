// What the page takes from whoever hosts it. The static site has no server, and changes this
// before the page starts.

/** @import {View} from './types.js' */

/** @typedef {(url: string, request: {method: string, body?: string | Blob, signal: AbortSignal}) => Promise<Response>} Send */

/** In milliseconds: longer than the server takes over anything, so a request still unanswered is on a dead line. */
const GIVE_UP = 30_000;

/** @type {{send: Send, views: Record<string, View>}} the views take the place of the page's own */
export const host = {
  send: (url, request) => fetch(url, { ...request, signal: AbortSignal.any([request.signal, AbortSignal.timeout(GIVE_UP)]) }),
  views: {},
};

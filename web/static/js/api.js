/** @import {Analysis, Played, Replay, Scene, Setting} from './types.js' */
/** @import {Opening} from './views/opening.js' */
/** @import {Review} from './views/review.js' */
import { wait } from './motion.js';

const BUSY = [429, 503];
const TRIES = 4;

/** A request that the server understood and refused, with the cause. */
export class Refusal extends Error {}

/** @typedef {Record<string, string | number | undefined>} Query */

/** @param {Query} query */
export const encode = (query) =>
  new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []))).toString();

/**
 * @param {string} route
 * @param {Query} query
 * @param {AbortSignal} signal
 * @param {string | Blob} [body]
 */
async function request(route, query, signal, body) {
  for (let tried = 1; ; tried++) {
    const response = await fetch(`${route}?${encode(query)}`, { signal, body, method: body === undefined ? 'GET' : 'POST' }).catch(() => {
      signal.throwIfAborted();
      throw new Error('the server does not answer');
    });
    const answer = await response.json().catch(() => ({ error: `the server answered with status ${response.status}` }));
    signal.throwIfAborted();
    if (response.ok) return answer;
    const busy = BUSY.includes(response.status);
    if (!busy && response.status < 500) throw new Refusal(answer.error);
    if (!busy || tried === TRIES) throw new Error(answer.error);
    await wait(400 * tried, signal);
  }
}

/** @type {(rules: string, signal: AbortSignal) => Promise<Setting>} */
export const setting = (rules, signal) => request('page/setting', { rules }, signal);

/** @type {(rules: string, signal: AbortSignal) => Promise<string[]>} the levels that can play a whole game */
export const levels = (rules, signal) => request('page/levels', { rules }, signal);

/**
 * Returns the scene in a position, after the number that began its turn if there is
 * one, and after an action if there is one.
 * @type {(query: {rules: string, position: string, begun?: number, action?: string}, signal: AbortSignal) => Promise<{scene: Scene, played?: Played}>}
 */
export const step = (query, signal) => request('page/step', query, signal, '');

/** @type {(record: string | Blob, which: {rules?: string, game?: number}, signal: AbortSignal) => Promise<Replay>} */
export const replay = (record, which, signal) => request('page/replay', which, signal, record);

/** @type {(scene: Scene, time: string, signal: AbortSignal) => Promise<Analysis>} */
export const analyze = ({ rules, position, sticks }, time, signal) =>
  request('api/analyze', { rules, position, throw: sticks?.throw, time }, signal);

/**
 * The computer's choice. It is told the position alone, and so never a hidden number.
 * @type {(scene: Scene, level: string, signal: AbortSignal) => Promise<{move: string}>}
 */
export const best = ({ rules, position, sticks, step }, level, signal) =>
  request('api/best', { rules, position, throw: sticks?.throw ?? step, level }, signal);

/** @type {(rules: string, moves: string, signal: AbortSignal) => Promise<Opening>} */
export const opening = (rules, moves, signal) => request('api/opening', { rules, moves }, signal);

/** @type {(record: string, signal: AbortSignal) => Promise<Review>} */
export const review = (record, signal) => request('api/review', {}, signal, record);

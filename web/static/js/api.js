/** @import {Analysis, Form, Played, Replay, Scene, Setting} from './types.js' */
/** @import {Opening} from './views/opening.js' */
/** @import {Puzzle} from './views/puzzle.js' */
/** @import {Listed} from './views/shelf.js' */
/** @import {Review} from './views/review.js' */
import { host } from './host.js';
import { wait } from './motion.js';
import { whileWorking } from './waiting.js';

const BUSY = [429, 503];
const BEYOND = 422;
const TRIES = 4;

/** A request that the server understood and refused, with the cause. */
export class Refusal extends Error {}

/** A sound request that needs more than the server has: more time, or a table. */
export class Beyond extends Error {}

/** A request that got no whole answer, and may well get one later. */
export class Unanswered extends Error {}

/**
 * Returns a handler of errors that lets all but a Refusal pass.
 * @template T
 * @param {(cause: string) => T} handle
 * @returns {(error: unknown) => T}
 */
export const ifRefused = (handle) => (error) => {
  if (error instanceof Refusal) return handle(error.message);
  throw error;
};

/** @typedef {Record<string, string | number | boolean | undefined>} Query */

/** @param {Query} query */
export const encode = (query) =>
  new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []))).toString();

/**
 * @param {string} route
 * @param {Query} query
 * @param {AbortSignal} signal
 * @param {string | Blob} [body]
 */
async function exchange(route, query, signal, body) {
  for (let tried = 1; ; tried++) {
    const response = await host.send(`${route}?${encode(query)}`, { signal, body, method: body === undefined ? 'GET' : 'POST' }).catch(() => {
      signal.throwIfAborted();
      throw new Unanswered('the server does not answer');
    });
    const answer = await response.json().catch(() => undefined);
    signal.throwIfAborted();
    if (answer === undefined) throw new Unanswered(response.ok ? 'the server’s answer was cut short' : `the server answered with status ${response.status}`);
    if (response.ok) return answer;
    const busy = BUSY.includes(response.status);
    if (response.status === BEYOND) throw new Beyond(answer.error);
    if (!busy && response.status < 500) throw new Refusal(answer.error);
    if (!busy) throw new Error(answer.error);
    if (tried === TRIES) throw new Unanswered(answer.error);
    await wait(400 * tried, signal);
  }
}

/** @type {(doing: string, ...request: Parameters<typeof exchange>) => Promise<any>} doing is what a person who waits is told */
const request = (doing, ...asked) => whileWorking(doing, exchange(...asked));

/** @type {(rules: string, signal: AbortSignal) => Promise<Setting>} */
export const setting = (rules, signal) => request('Setting out the board', 'page/setting', { rules }, signal);

/** @type {(rules: string, answers: string[], signal: AbortSignal) => Promise<Form>} the dialog for a rule set, after some new answers */
export const form = (rules, answers, signal) => request('Working out the rules', 'page/form', { rules, answers: answers.join(',') }, signal);

/** @type {(rules: string, signal: AbortSignal) => Promise<string[]>} the levels that can play a whole game */
export const levels = (rules, signal) => request('Listing the opponents', 'page/levels', { rules }, signal);

/** @type {(rules: string, signal: AbortSignal) => Promise<string>} the rules whose network Hard borrows, or '' if none or not known */
export const network = (rules, signal) =>
  request('Looking up the network', 'page/network', { rules }, signal).catch((error) => (signal.aborted || error instanceof Unanswered ? Promise.reject(error) : ''));

/** @type {(rules: string, signal: AbortSignal) => Promise<void>} fails unless Hard can play */
export const readyHard = (rules, signal) => request('Getting Hard ready', 'page/ready', { rules }, signal);

/**
 * Returns the scene in a position, after the number that began its turn if there is
 * one, and after an action if there is one. Given the turn's number, a game without end is over.
 * @type {(query: {rules: string, position: string, begun?: number, action?: string, turn?: number}, signal: AbortSignal) => Promise<{scene: Scene, played?: Played}>}
 */
export const step = (query, signal) => request('Working out the moves', 'page/step', query, signal, '');

/** @type {(record: string, signal: AbortSignal) => Promise<Replay>} */
export const replay = (record, signal) => request('Playing the game through', 'page/replay', {}, signal, record);

/** @type {(doing: string, time: string) => (scene: Scene, signal: AbortSignal) => Promise<Analysis>} */
const analysis = (doing, time) => ({ rules, position, sticks }, signal) => request(doing, 'api/analyze', { rules, position, throw: sticks?.throw, time }, signal);

export const chances = analysis('Working out the chances', '20ms');
export const hint = analysis('Working out a hint', '200ms');
export const longSearch = analysis('Searching further ahead', '2s');

/**
 * The computer's choice. It is told the position alone, and so never a hidden number.
 * @type {(scene: Scene, level: string, signal: AbortSignal) => Promise<{move: string}>}
 */
export const best = ({ rules, position, sticks, step }, level, signal) =>
  request('Working out the computer’s move', 'api/best', { rules, position, throw: sticks?.throw ?? step, level }, signal);

/** @type {(rules: string, moves: string, signal: AbortSignal) => Promise<Opening>} */
export const opening = (rules, moves, signal) => request('Working out the opening', 'api/opening', { rules, moves }, signal);

/** @type {(record: string, quick: boolean, signal: AbortSignal) => Promise<Review>} */
export const review = (record, quick, signal) => request('Grading every move', 'page/review', { quick }, signal, record);

/** @type {(rules: string, position: string, signal: AbortSignal) => Promise<Scene>} a position as it was typed, which may be another game's */
export const typed = (rules, position, signal) => request('Reading the position', 'page/typed', { rules, position }, signal);

/** @type {(scene: Scene, signal: AbortSignal) => Promise<Analysis>} to the depth of an opening */
export const ranking = ({ rules, position }, signal) => request('Ranking the moves', 'page/ranking', { rules, position }, signal);

/** @type {(text: string | Blob, rules: string, signal: AbortSignal) => Promise<Listed[]>} */
export const games = (text, rules, signal) => request('Reading the games', 'page/games', { rules }, signal, text);

/** @type {(query: {rules: string, position: string, throw: string}, signal: AbortSignal) => Promise<Puzzle>} a fresh one, if the position is '' */
export const puzzle = (query, signal) => request('Finding a position', 'page/puzzle', query, signal);

/** @type {(record: string, quick: boolean, signal: AbortSignal) => Promise<Puzzle[]>} */
export const mistakes = (record, quick, signal) => request('Looking for mistakes', 'page/mistakes', { quick }, signal, record);

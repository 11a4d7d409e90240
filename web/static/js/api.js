/** @import {Analysis, Form, Played, Replay, Scene, Setting} from './types.js' */
/** @import {Opening} from './views/opening.js' */
/** @import {Puzzle} from './views/puzzle.js' */
/** @import {Listed} from './views/shelf.js' */
/** @import {Review} from './views/review.js' */
import { host } from './host.js';
import { wait } from './motion.js';

const BUSY = [429, 503];
const TRIES = 4;

/** A request that the server understood and refused, with the cause. */
export class Refusal extends Error {}

/** A request that got no whole answer, and may well get one later. */
export class Unanswered extends Error {}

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
    const response = await host.send(`${route}?${encode(query)}`, { signal, body, method: body === undefined ? 'GET' : 'POST' }).catch(() => {
      signal.throwIfAborted();
      throw new Unanswered('the server does not answer');
    });
    const answer = await response.json().catch(() => undefined);
    signal.throwIfAborted();
    if (answer === undefined) throw new Unanswered(response.ok ? 'the server’s answer was cut short' : `the server answered with status ${response.status}`);
    if (response.ok) return answer;
    const busy = BUSY.includes(response.status);
    if (!busy && response.status < 500) throw new Refusal(answer.error);
    if (!busy) throw new Error(answer.error);
    if (tried === TRIES) throw new Unanswered(answer.error);
    await wait(400 * tried, signal);
  }
}

/** @type {(rules: string, signal: AbortSignal) => Promise<Setting>} */
export const setting = (rules, signal) => request('page/setting', { rules }, signal);

/** @type {(rules: string, answers: string[], signal: AbortSignal) => Promise<Form>} the dialog for a rule set, after some new answers */
export const form = (rules, answers, signal) => request('page/form', { rules, answers: answers.join(',') }, signal);

/** @type {(rules: string, signal: AbortSignal) => Promise<string[]>} the levels that can play a whole game */
export const levels = (rules, signal) => request('page/levels', { rules }, signal);

/** @type {(rules: string, signal: AbortSignal) => Promise<string>} the rules whose network Hard borrows, or '' */
export const network = (rules, signal) => request('page/network', { rules }, signal);

/**
 * Returns the scene in a position, after the number that began its turn if there is
 * one, and after an action if there is one. Given the turn's number, a game without end is over.
 * @type {(query: {rules: string, position: string, begun?: number, action?: string, turn?: number}, signal: AbortSignal) => Promise<{scene: Scene, played?: Played}>}
 */
export const step = (query, signal) => request('page/step', query, signal, '');

/**
 * Returns a position if it can stand under a rule set, and otherwise that rule set's start.
 * @type {(rules: string, position: string, signal: AbortSignal) => Promise<string>}
 */
export const carryOver = (rules, position, signal) =>
  step({ rules, position }, signal).then(({ scene }) => scene.position, (error) => (error instanceof Refusal ? 'start' : Promise.reject(error)));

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
export const review = (record, signal) => request('page/review', {}, signal, record);

/** @type {(rules: string, position: string, signal: AbortSignal) => Promise<Scene>} a position as it was typed, which may be another game's */
export const typed = (rules, position, signal) => request('page/typed', { rules, position }, signal);

/** @type {(scene: Scene, signal: AbortSignal) => Promise<Analysis>} to the depth of an opening */
export const ranking = ({ rules, position }, signal) => request('page/ranking', { rules, position }, signal);

/** @type {(text: string | Blob, rules: string, signal: AbortSignal) => Promise<Listed[]>} */
export const games = (text, rules, signal) => request('page/games', { rules }, signal, text);

/** @type {(query: {rules: string, position: string, throw: string}, signal: AbortSignal) => Promise<Puzzle>} a fresh one, if the position is '' */
export const puzzle = (query, signal) => request('page/puzzle', query, signal);

/** @type {(record: string, signal: AbortSignal) => Promise<Puzzle[]>} */
export const mistakes = (record, signal) => request('page/mistakes', {}, signal, record);

import { Refusal, Unanswered } from './api.js';
import { button, fill, html, part } from './dom.js';
import { wait } from './motion.js';
import { capital } from './words.js';

// In milliseconds.
export const SLOW = 1000; // that a person waits before being told so
const LONGEST_PAUSE = 3000; // between tries

export const clearAlert = () => void fill(part('alert'));

/**
 * Returns a function that takes this alert away when its cause has gone, and leaves any later one.
 * @param {string} message
 * @param {() => void} [retry]
 */
export function alertWith(message, retry) {
  const words = html('p', {}, capital(message));
  fill(part('alert'), words, retry && button('Try again', retry), button('Dismiss', clearAlert));
  return () => void (words.isConnected && clearAlert());
}

/**
 * Returns a runner of tasks, each of which cancels the one before. A task that fails is
 * reported until the next begins, and can be tried again unless its input was at fault.
 * @param {AbortSignal} [parent] cancels them all
 */
export function oneAtATime(parent) {
  let latest = new AbortController();
  parent?.addEventListener('abort', () => latest.abort());

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  async function run(task) {
    if (parent?.aborted) return;
    latest.abort();
    const { signal } = (latest = new AbortController());
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) return;
      const withdraw = alertWith(/** @type {Error} */ (error).message, error instanceof Refusal ? undefined : () => run(task));
      signal.addEventListener('abort', withdraw);
    }
  }
  return run;
}

/**
 * Makes a request until it is answered.
 * @template T
 * @param {() => Promise<T>} request
 * @param {(cause?: string) => void} waiting is told when a try fails, or with no cause when the first is slow
 * @param {AbortSignal} signal
 */
export async function patiently(request, waiting, signal) {
  const slow = setTimeout(() => signal.aborted || waiting(), SLOW);
  for (let pause = 250; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    try {
      return await request().finally(() => clearTimeout(slow));
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      waiting(error.message);
    }
    await wait(pause, signal);
  }
}

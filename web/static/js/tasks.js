import { alertWith } from './alerts.js';
import { Refusal, Unanswered } from './api.js';
import { wait } from './motion.js';
import { SLOW } from './waiting.js';

/** In milliseconds, between tries. */
const LONGEST_PAUSE = 3000;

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

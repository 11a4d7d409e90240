import { Refusal } from './api.js';
import { button, fill, html, part } from './dom.js';
import { capital } from './words.js';

export const clearAlert = () => void fill(part('alert'));

/**
 * @param {string} message
 * @param {() => void} [retry]
 */
export function alertWith(message, retry) {
  fill(part('alert'), html('p', {}, capital(message)), retry && button('Try again', retry), button('Dismiss', clearAlert));
}

/**
 * Returns a runner of tasks, each of which cancels the one before. A task that fails
 * is reported, and can be tried again unless its input was at fault.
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
    const retry = () => {
      clearAlert();
      run(task);
    };
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) alertWith(/** @type {Error} */ (error).message, error instanceof Refusal ? undefined : retry);
    }
  }
  return run;
}

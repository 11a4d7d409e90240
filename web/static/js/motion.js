import { recall } from './memory.js';

/** How long things take at each speed, against the normal one. */
export const SPEEDS = /** @type {Record<string, number>} */ ({ normal: 1, fast: 0.45, instant: 0 });

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {number} ms at normal speed */
export const paced = (ms) => ms * SPEEDS[recall('speed', 'normal')];

/**
 * Waits, unless signal aborts first.
 * @param {number} ms
 * @param {AbortSignal} signal
 */
export async function wait(ms, signal) {
  if (ms > 0) await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}

/**
 * Plays an animation, and returns how many milliseconds it will take.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} ms at normal speed
 * @param {KeyframeAnimationOptions} options
 */
export function animate(element, frames, ms, options = {}) {
  const duration = stillness.matches ? 0 : paced(ms);
  element.animate(frames, { duration, easing: 'ease-in-out', ...options });
  return duration;
}

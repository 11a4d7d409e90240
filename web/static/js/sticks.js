/** @import {Sticks} from './types.js' */
import { fill, html, part } from './dom.js';
import { animate, wait } from './motion.js';

const sticks = Array.from({ length: 4 }, (_, i) => html('span', { class: i % 2 ? 'stick' : 'stick up' }));
const count = html('span', { class: 'count' });
fill(part('sticks'), html('span', { class: 'bundle' }, ...sticks), count);

/**
 * Lays the sticks down. Which of them show their marked side is only for the eye.
 * @param {Sticks} [thrown] none leaves them as they lie, to wait for the next throw
 */
export function showSticks(thrown) {
  count.textContent = thrown ? String(thrown.throw) : '';
  const marked = thrown?.marked;
  if (marked === undefined || sticks.filter((stick) => stick.classList.contains('up')).length === marked) return;
  const first = Math.floor(Math.random() * sticks.length);
  sticks.forEach((stick, i) => stick.classList.toggle('up', (3 * i + first) % sticks.length < marked));
}

/**
 * @param {Sticks} thrown
 * @param {AbortSignal} signal
 */
export async function throwSticks(thrown, signal) {
  showSticks(thrown);
  for (const stick of sticks) {
    const tilt = Math.random() * 50 - 25;
    stick.style.rotate = `${tilt / 3}deg`;
    const frames = [`translateY(0) rotateY(0)`, `translateY(-26px) rotate(${tilt}deg) rotateY(400deg)`, `translateY(0) rotateY(720deg)`];
    animate(stick, frames.map((transform) => ({ transform })), 420 + Math.random() * 120);
  }
  await wait(animate(count, [{ opacity: 0 }, { opacity: 0, offset: 0.8 }, { opacity: 1 }], 560), signal);
}

// What is thrown: four sticks, a die, or other lots, with the number that they give.

/** @import {Setting, Sticks} from './types.js' */
import { fill, html, part } from './dom.js';
import { animate, wait } from './motion.js';

/** The pips of each number, among nine places in three rows. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const sticks = Array.from({ length: 4 }, (_, i) => html('span', { class: i % 2 ? 'stick' : 'stick up' }));
const pips = Array.from({ length: 9 }, (_, i) => html('i', { class: PIPS[2].includes(i) ? 'pip up' : 'pip' }));
const count = html('span', { class: 'count' });

/** @param {Sticks} thrown which sticks show their marked side is only for the eye */
function turnSticks({ marked }) {
  if (sticks.filter((stick) => stick.classList.contains('up')).length === marked) return;
  const first = Math.floor(Math.random() * sticks.length);
  sticks.forEach((stick, i) => stick.classList.toggle('up', (3 * i + first) % sticks.length < marked));
}

/** @param {Sticks} thrown */
const turnDie = (thrown) => pips.forEach((pip, i) => pip.classList.toggle('up', PIPS[thrown.throw - 1].includes(i)));

/** Each kind's things, the axis that they spin about, and how they come to show a throw. */
const KINDS = {
  sticks: { things: sticks, spin: 'rotateY', turn: turnSticks },
  die: { things: [html('span', { class: 'die' }, ...pips)], spin: 'rotateZ', turn: turnDie },
  lots: { things: [html('span', { class: 'lot' })], spin: 'rotateX', turn: () => {} },
};

let kind = KINDS.sticks;

/** @param {Setting} setting */
export function layLots({ lots }) {
  kind = KINDS[lots || 'sticks'];
  fill(part('sticks'), html('span', { class: 'bundle' }, ...kind.things), count);
}

/** @param {Sticks} [thrown] none leaves them as they lie, to wait for the next throw */
export function showLots(thrown) {
  count.textContent = thrown ? String(thrown.throw) : '';
  if (thrown) kind.turn(thrown);
}

/**
 * @param {Sticks} thrown
 * @param {AbortSignal} signal
 */
export async function throwLots(thrown, signal) {
  showLots(thrown);
  for (const thing of kind.things) {
    const tilt = Math.random() * 50 - 25;
    thing.style.rotate = `${tilt / 3}deg`;
    const frames = [`translateY(0) ${kind.spin}(0)`, `translateY(-26px) rotate(${tilt}deg) ${kind.spin}(400deg)`, `translateY(0) ${kind.spin}(720deg)`];
    animate(thing, frames.map((transform) => ({ transform })), 420 + Math.random() * 120);
  }
  await wait(animate(count, [{ opacity: 0 }, { opacity: 0, offset: 0.8 }, { opacity: 1 }], 560), signal);
}

import { svg } from '../dom.js';

/** Each sign of the guide, as strokes in a box from -50 to 50. @type {Record<string, string>} */
const STROKES = {
  ankh: 'M0-4C-19-20-11-33 0-33S19-20 0-4zM-19-1h38M0-1v34',
  nefer: 'M0-33V6M-13-20h26M0 6a13.5 13.5 0 1 0 .1 0z',
  waves: [-11, 5, 21].map((y) => `M-30 ${y}${'l7.5-9 7.5 9'.repeat(4)}`).join(''),
  cross: 'M-22-22 22 22M22-22-22 22',
  three: 'M-17-22v44M0-22v44M17-22v44',
  two: 'M-9-22v44M9-22v44',
  one: 'M0-22v44',
  sun: 'M0-23a23 23 0 1 0 .1 0zM0-3a3 3 0 1 0 .1 0z',
  tail: 'M-28 20C-8 30 6 14-4 2S2-26 28-20C12-16 8-8 14 4 20 24-8 38-28 20z',
  head: 'M-14 30c2-12-10-14-8-26S-8-22 0-22s20 14 22 26-10 14-8 26M-9 0h.1M9 0h.1M0-22v-7l-5-6m5 6 5-6',
};

/** @param {string} name */
export const sign = (name) => svg('path', { class: 'sign', d: STROKES[name] });

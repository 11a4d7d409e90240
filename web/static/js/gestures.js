// A control often gives its place to the next. So one gesture must not reach two of them, as a
// double click or a key held down would, and Space between two must not scroll the board away.

import { part } from './dom.js';

/** @type {{control?: Element | null, words?: string | null}} */
let clicked = {};

addEventListener('click', (event) => {
  const control = /** @type {Element} */ (event.target).closest('button, a');
  // One with the same words is the same to the person, unless it is the next step of a game.
  const same = control === clicked.control || (control?.textContent === clicked.words && !control?.closest('#offer'));
  if (event.detail === 2 && control && !same) {
    event.preventDefault();
    event.stopPropagation();
  }
  clicked = { control, words: control?.textContent };
}, { capture: true });

addEventListener('keydown', (event) => {
  const target = /** @type {Element} */ (event.target);
  const playing = document.body.matches('[data-view=play], [data-view=online]') && part('board').getBoundingClientRect().bottom > 0;
  const held = event.repeat && [' ', 'Enter'].includes(event.key) && target.closest('#offer, .target');
  if (playing && (held || (event.key === ' ' && target.matches('body, #stage, :disabled')))) {
    event.preventDefault();
    event.stopPropagation();
  }
}, { capture: true });

// What a player is told as a game begins and ends, at this screen or online.

/** @import {Scene} from './types.js' */
/** @import {Attributes} from './dom.js' */
import { button, html, part } from './dom.js';
import { setting } from './stage.js';
import { isPronoun } from './words.js';

/**
 * A button that leads to the rule sheet.
 * @param {string} label
 * @param {Attributes} [attributes]
 */
export const rulesButton = (label, attributes) =>
  button(label, () => {
    part('guide').focus({ preventScroll: true });
    part('guide').scrollIntoView();
  }, attributes);

/** @param {number} [you] the side of the person at the screen, unless there are two */
export function greeting(you) {
  const [aim] = setting.guide.rules;
  const side = you !== undefined && html('strong', {}, `You play the ${setting.sides[you]}. `);
  return html('span', {}, side, `${aim.text} `, rulesButton('How to play', { class: 'link' }));
}

/**
 * Says who has won, or nothing while the game goes on.
 * @param {Scene} scene
 * @param {string[]} names of the players, by side
 * @param {number} [you] the side of the person at the screen, unless there are two
 */
export function resultInWords({ score, result = '' }, names, you) {
  const winner = result ? [1, 0].indexOf(score) : -1;
  const side = setting.sides[winner];
  if (winner === you) return `You win with the ${side}.`;
  return names[winner] && !isPronoun(names[winner]) ? `${names[winner]} wins with the ${side}.` : result;
}

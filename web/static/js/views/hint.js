/** @import {Scene} from '../types.js' */
import * as api from '../api.js';
import { arrowOf } from '../board/arrows.js';
import { showArrows } from '../board/board.js';
import { moveInWords } from '../offer.js';
import { setting, tell } from '../stage.js';
import { chance, percent } from '../words.js';

/**
 * Shows the best move or, in Mehen, the odds of best play.
 * @param {Scene} scene
 * @param {AbortSignal} signal
 */
export async function hint(scene, signal) {
  const { throws, hide, guess } = await api.hint(scene, signal);
  const best = throws?.[0].moves[0];
  const choice = scene.choices.find(({ action }) => action === best?.move);
  if (best && choice) {
    showArrows(arrowOf(choice, 'best'));
    tell(`Hint: ${moveInWords(choice)}. Your ${setting.scored ? 'score' : 'chance'} is then ${chance(best)}.`);
  } else {
    const odds = (scene.step === 'hide' ? hide : guess) ?? [];
    tell(`Hint: choose by lot among ${odds.map((share, i) => `${i + 1}\u00a0(${percent(share, 0)})`).join(', ')}.`);
  }
}

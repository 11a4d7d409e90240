// Putting one puzzle to the person, and then its answer.

import * as api from '../api.js';
import { button, fill, html, note, part } from '../dom.js';
import { copyLink, go, link } from '../links.js';
import { offer, offerButtons } from '../offer.js';
import { borrowedNote } from '../settings.js';
import { ask, bringStageIntoSight, notify, showScene, showTools, sideName, tell } from '../stage.js';
import { pageWords, showAgainstBest, unitsNote } from './grades.js';
import { rankCells } from './ranking.js';
import { countAnswer, tallyNote } from './tally.js';

/**
 * @typedef {object} Answer
 * @property {string} move
 * @property {number} win
 * @property {number} loss
 * @property {boolean} exact
 * @property {string} [mark]
 * @property {string} [reason]
 * @property {boolean} [natural]
 * @property {boolean} [played]
 * @property {string[]} verdict
 */

/** @typedef {{rules: string, position: string, throw: string, side: string, answers: Answer[], network?: string, number?: number}} Puzzle */

/**
 * @typedef {object} Posing
 * @property {string} about the puzzle, in a sentence
 * @property {string | null} given the answer, if this is a return to a puzzle that has had one
 * @property {(move: string) => void} answered
 * @property {() => void} next
 */

/** @param {Puzzle} puzzle of the address that is returned */
export const addressOf = ({ rules, position, throw: thrown }) => ({ rules, position, throw: thrown });

/**
 * Puts a puzzle on the stage, under its own rules, and keeps its part of the panel.
 * @param {Puzzle} puzzle
 * @param {HTMLElement} body
 * @param {Posing} posing
 * @param {AbortSignal} signal
 */
export async function pose(puzzle, body, { about, given, answered, next }, signal) {
  const { rules, position, answers } = puzzle;
  // A guess does not depend on what is hidden, so any number will begin its turn.
  const begun = puzzle.throw === 'guess' ? 1 : Number(puzzle.throw);
  const { scene } = await api.step({ rules, position, begun }, signal);
  const copier = copyLink('Copy link', () => link('practice', addressOf(puzzle)));

  /** @param {Answer} answer */
  function reveal(answer) {
    const [verdict, why, ...more] = answer.verdict.map(pageWords);
    showScene(scene);
    showAgainstBest(scene, answer.move, answers[0].move, 'yours');
    tell('');
    ask(`${verdict} ${why ?? ''}`);
    notify(...more.map((sentence) => html('span', { class: 'sequel' }, sentence)));
    showTools(button('Analyse', () => go('analyse', { rules, position, throw: scene.sticks?.throw })), copier);
    offerButtons(button('Next position', next, { class: 'primary' }));
    const entries = answers.map((other) => {
      const labels = [other === answer && 'yours', other.played && 'played', other.natural && 'natural'];
      return html('li', {}, html('div', {}, ...rankCells(other, labels.filter(Boolean).join(', '), other.reason)));
    });
    fill(
      body,
      html('ol', { class: 'ranks', 'aria-label': 'Answers, best first' }, ...entries),
      tallyNote(),
      unitsNote(answers.every(({ exact }) => exact)),
      borrowedNote('estimates come from', puzzle.network),
    );
  }

  /** @param {string | null} move */
  const answerOf = (move) => answers.find((answer) => answer.move === move);
  const earlier = answerOf(given);
  if (earlier) return reveal(earlier);

  part('chance').hidden = true;
  showScene(scene);
  tell(about);
  showTools(button('Skip', next), copier);
  fill(body, note('Choose on the board. Then you see what each choice costs, and why.'), tallyNote());
  // A hider who is addressed by name is taken to have a friend looking on.
  offer(scene, scene.step === 'hide' ? '' : sideName(scene.actor), (move) => {
    const answer = /** @type {Answer} */ (answerOf(move));
    countAnswer(answer);
    answered(move);
    reveal(answer);
    bringStageIntoSight();
  });
}

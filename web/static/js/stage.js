// The part of the page that every view shares: the players, the board, the sticks or the die,
// and the words under them.

/** @import {Played, Scene, Setting, Side, Value} from './types.js' */
/** @import {Child} from './dom.js' */
import * as api from './api.js';
import { flash, layBoard, showArrows, showPieces, showRemarks, showTargets, slidePiece } from './board/board.js';
import { fill, html, part } from './dom.js';
import { showGuide } from './guide.js';
import { recall, remember } from './memory.js';
import { paced, wait } from './motion.js';
import { layLots, showLots } from './lots.js';
import { capital, chance, sentence } from './words.js';

/** The rule set on the stage, once useRules has been called. @type {Setting} */
export let setting;

/** The rule set last on the stage, for a view whose link names none. */
export const lastRules = () => setting?.rules ?? recall('rules', '');

/**
 * @param {string} rules
 * @param {AbortSignal} signal
 */
export async function useRules(rules, signal) {
  if (setting?.rules === rules) return;
  setting = await api.setting(rules, signal);
  remember('rules', setting.rules);
  layBoard(setting);
  layLots(setting);
  showGuide(setting);
  showScene(setting.start);
}

/** @param {number} side */
export const sideName = (side) => capital(setting.sides[side]);

/** @param {number} side */
export const sideIcon = (side) => html('img', { class: 'icon', src: `art/${setting.sides[side]}.svg`, alt: '' });

/** Takes away whatever a view put on the stage, but the pieces. */
export function clearStage() {
  for (const id of ['says', 'prompt', 'notice', 'offer', 'tools']) fill(part(id));
  part('chance').hidden = true;
  if (setting) clearMarkings();
}

/** Takes away the arrows, and everything that could be clicked. */
export function clearMarkings() {
  fill(part('offer'));
  showTargets([]);
  showRemarks([]);
  showArrows([]);
}

/** Scrolls to the board and its words, after something that was done from where they may be out of sight. */
export function bringStageIntoSight() {
  for (const id of ['stage', 'words']) part(id).scrollIntoView({ block: 'nearest' });
}

/**
 * @param {Scene} scene
 * @param {string[]} [names] of the players, by side
 */
export function showScene(scene, names) {
  clearMarkings();
  showPosition(scene, names);
  showLots(scene.sticks);
}

/**
 * Shows the pieces and the players, and leaves what can be clicked.
 * @param {Pick<Scene, 'pieces' | 'tray' | 'actor' | 'step' | 'points'>} scene
 * @param {string[]} names of the players, by side
 */
export function showPosition(scene, names = []) {
  const trayName = scene.points ? 'scored' : setting.game === 'mehen' ? 'in reserve' : 'off';
  const cards = (scene.points ?? scene.tray).map((held, side) => {
    const slots = Array.from({ length: setting.slots }, (_, i) => html('i', { class: i < held && 'full' }));
    return html(
      'div',
      { class: `player side${side} ${scene.step !== 'over' && scene.actor === side ? 'active' : ''}` },
      sideIcon(side),
      html('span', { class: 'who' }, html('strong', {}, html('bdi', {}, names[side] || sideName(side))), !!names[side] && html('small', {}, setting.sides[side])),
      html('span', { class: 'tray' }, ...slots, html('small', {}, `${held} ${trayName}`)),
    );
  });
  fill(part('players'), ...cards);
  part('described').textContent = scene.pieces.map((held, side) => `${sideName(side)} on ${held.join(', ') || 'no square'}.`).join(' ');
  part('stage').dataset.step = scene.step;
  showPieces(scene.pieces);
}

/**
 * Shows a turn happening, on the scene in which it was played.
 * @param {Played} played
 * @param {AbortSignal} signal
 */
export async function showTurn(played, signal) {
  const { event, slides, why = '' } = played;
  clearMarkings();
  tellTurn(played);
  ask('');
  if (event) flash(event);
  await Promise.all(slides.map((slide) => slidePiece(slide, signal)));
  await wait(paced(slides.length === 0 || why ? Math.max(1400, 30 * why.length) : event ? 450 : 120), signal);
}

/** @param {string} words about what has just happened */
export function tell(words) {
  if (part('says').textContent !== words) part('says').textContent = words;
}

/** @param {Played} [played] the last turn, if there has been one */
export const tellTurn = (played) => tell([played?.says, played?.why].join(' ').trim());

/** @param {string} words about what happens next */
export function ask(words) {
  if (part('prompt').textContent !== words) part('prompt').textContent = words;
}

/** @param {Child[]} notices that stay by the board through many steps, such as that a friend has left */
export function notify(...notices) {
  const shown = html('div', {}, ...notices.map((notice) => !!notice && html('p', {}, notice)));
  if (shown.textContent !== part('notice').textContent) fill(part('notice'), ...shown.children);
}

/** @param {Child[]} buttons that stay under the board for as long as the view does */
export const showTools = (...buttons) => void fill(part('tools'), ...buttons);

/**
 * @param {Pick<Value, 'win' | 'exact'>} value
 * @param {Side} side whose chance it is
 */
export function showChance({ win, exact }, side) {
  const shares = side === 0 ? [win, 1 - win] : [1 - win, win];
  const filled = html('span');
  filled.style.width = `${100 * shares[0]}%`;
  const [first, second] = shares.map((share, i) =>
    html('b', { class: `side${i}` }, html('span', { class: 'unseen' }, `${sideName(i)} `), chance({ win: share, exact })),
  );
  const caption = html('small', {}, `${exact ? 'Exact' : 'Estimated'} ${setting.scored ? 'scores, with draws as half' : 'chances'}`);
  fill(part('chance'), first, caption, second, html('div', { class: 'bar' }, filled)).hidden = false;
}

/**
 * Takes away chances that are no longer those of the position on the board, and keeps their place.
 * @param {string} [cause] for which there will be none; without it, they are on their way
 */
export function withholdChance(cause) {
  const [first, second] = [0, 1].map((side) => html('b', { class: `side${side}` }, cause ? '?' : '…'));
  const caption = html('small', {}, cause ? sentence(`no chances: ${cause}`) : 'Waiting for the chances');
  fill(part('chance'), first, caption, second, html('div', { class: 'bar waiting' })).hidden = false;
}

// "Match my leaflet": the server's questions about a rule set, with its board and rule sheet
// beside them. Nothing here knows an option by name.

/** @import {Form, Question, Setting} from './types.js' */
import { pieceImage } from './board/board.js';
import { squares } from './board/squares.js';
import { button, fill, html, note, svg, tick } from './dom.js';
import { sheet } from './guide.js';

/**
 * The controls of one question. They are made once, so that an answer never loses the focus.
 * @param {Question} first
 * @param {(answer: string) => void} answered
 */
function questionControls({ name, text, choices, boxes }, answered) {
  const listed = boxes.length > 0;
  const picks = choices.map(({ spelling, meaning }) =>
    listed ? button(meaning, () => answered(spelling)) : html('input', { type: 'radio', name, value: spelling, onchange: () => answered(spelling) }),
  );
  const onchange = () => answered(`${name}=${ticks.flatMap((box) => (box.checked ? [box.value] : [])).join('+') || 'none'}`);
  const ticks = boxes.map(() => html('input', { type: 'checkbox', name, onchange }));
  const numbers = boxes.map(() => html('span'));
  const element = html(
    'fieldset',
    { class: 'question' },
    html('legend', {}, text),
    listed && html('div', { class: 'boxes' }, ...ticks.map((box, i) => html('label', {}, box, numbers[i]))),
    html('div', { class: 'answers' }, ...picks.map((pick, i) => (pick instanceof HTMLInputElement ? tick(choices[i].meaning, pick) : pick))),
  );
  /** @param {Question} now */
  function show(now) {
    element.hidden = now.moot;
    picks.forEach((pick, i) => {
      if (pick instanceof HTMLInputElement) pick.checked = now.choices[i].chosen;
      else pick.ariaPressed = String(now.choices[i].chosen);
    });
    now.boxes.forEach(({ number, ticked, moot }, i) => {
      Object.assign(ticks[i], { value: number, checked: ticked, disabled: moot });
      numbers[i].textContent = String(number);
    });
  }
  return { element, show };
}

/** @param {Setting} setting */
function startingBoard(setting) {
  const { width, height, size, art, centre } = squares(setting, false);
  const pieces = setting.start.pieces.flatMap((held, side) =>
    held.map((square) => svg('g', { transform: `translate(${centre(square).x} ${centre(square).y})` }, pieceImage(setting.sides[side], size))),
  );
  return svg('svg', { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': 'The board under these rules' }, art, ...pieces);
}

/**
 * Writes the rule sheet afresh, and brings what has changed into sight.
 * @param {HTMLElement} words
 * @param {Setting} setting
 */
function rewrite(words, setting) {
  const before = new Set([...words.querySelectorAll('li')].map((paragraph) => paragraph.textContent));
  fill(words, ...sheet(setting));
  const changed = [...words.querySelectorAll('li')].filter((paragraph) => before.size > 0 && !before.has(paragraph.textContent));
  for (const paragraph of changed) paragraph.classList.add('changed');
  if (changed.length > 0) words.scrollTop = changed[0].offsetTop - words.clientHeight / 8;
}

/** @param {(answer: string) => void} answered is given each answer as it is spelt */
export function leafletControls(answered) {
  const questions = html('div', { class: 'questions' });
  const board = html('div', { class: 'preview' });
  const words = html('div', { class: 'sheet', tabindex: 0, role: 'group', 'aria-label': 'The rule sheet' });
  const element = html(
    'details',
    { class: 'leaflet' },
    html('summary', {}, 'Match my leaflet'),
    note('Choose the nearest rules above, then change the answers that your leaflet gives differently.'),
    html('div', { class: 'spread' }, html('div', { class: 'effects' }, board, words), questions),
  );
  /** @type {ReturnType<typeof questionControls>[]} */
  let controls = [];

  /** @param {Form} form */
  function show(form) {
    element.hidden = form.questions.length === 0;
    if (element.hidden) return;
    if (controls.length === 0) {
      controls = form.questions.map((question) => questionControls(question, answered));
      fill(questions, ...form.questions.flatMap(({ group }, i, all) => [group !== all[i - 1]?.group && html('h3', {}, group), controls[i].element]));
    }
    form.questions.forEach((question, i) => controls[i].show(question));
    fill(board, startingBoard(form.setting));
    rewrite(words, form.setting);
  }
  return { element, show };
}

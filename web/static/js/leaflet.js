// "Match my leaflet": the server's questions about a rule set, with its board and rule sheet
// beside them. Nothing here knows an option by name.

/** @import {Attributes} from './dom.js' */
/** @import {Form, Question, Setting} from './types.js' */
import { pieceImage } from './board/board.js';
import { squares } from './board/squares.js';
import { button, fill, html, note, svg, tick } from './dom.js';
import { sheet } from './guide.js';

/**
 * A control that belongs to no form, so that Enter on it starts no game.
 * @param {Attributes} attributes
 */
const input = (attributes) => html('input', { form: 'none', ...attributes });

/**
 * A box to tick for each number of a list. How many there are can change with the other answers.
 * @param {string} name
 * @param {(answer: string) => void} answered
 */
function boxControls(name, answered) {
  const element = html('div', { class: 'boxes' });
  const ticks = () => [...element.querySelectorAll('input')];
  const onchange = () => answered(`${name}=${ticks().flatMap((box) => (box.checked ? [box.value] : [])).join('+') || 'none'}`);
  /** @param {Question['boxes']} boxes */
  function show(boxes) {
    while (element.children.length > boxes.length) element.lastChild?.remove();
    while (element.children.length < boxes.length) element.append(html('label', {}, input({ type: 'checkbox', name, onchange }), html('span')));
    ticks().forEach((box, i) => {
      Object.assign(box, { value: boxes[i].number, checked: boxes[i].ticked, disabled: boxes[i].moot });
      /** @type {Element} */ (box.nextElementSibling).textContent = box.value;
    });
  }
  return { element, show };
}

/**
 * A field for the weight of each throw.
 * @param {NonNullable<Question['weights']>} first
 * @param {(answer: string) => void} answered
 */
function weightControls({ name, each }, answered) {
  const onchange = () => answered(`${name}=${fields.map((field) => field.value || 0).join('+')}`);
  const fields = each.map((_, i) => input({ inputmode: 'numeric', size: 2, maxlength: 3, 'aria-label': `How often a ${i + 1} comes`, onchange }));
  const element = html('div', { class: 'weights' }, html('span', {}, 'How often each comes'), ...fields.map((field, i) => html('label', {}, String(i + 1), field)));
  /** @param {number[]} weights are in lowest terms, so they would upset someone who is still typing */
  function show(weights) {
    if (!element.contains(document.activeElement)) fields.forEach((field, i) => (field.value = String(weights[i])));
  }
  return { element, show };
}

/**
 * The controls of one question. They are made once, so that an answer never loses the focus.
 * @param {Question} first
 * @param {(answer: string) => void} answered
 */
function questionControls({ name, text, choices, boxes, weights }, answered) {
  const list = boxes.length > 0 ? boxControls(name, answered) : undefined;
  const weighing = weights && weightControls(weights, answered);
  const picks = choices.map(({ spelling, meaning }) =>
    list ? button(meaning, () => answered(spelling)) : input({ type: 'radio', name, value: spelling, onchange: () => answered(spelling) }),
  );
  const element = html(
    'fieldset',
    { class: 'question' },
    html('legend', {}, text),
    list?.element,
    html('div', { class: 'answers' }, ...picks.map((pick, i) => (pick instanceof HTMLInputElement ? tick(choices[i].meaning, pick) : pick))),
    weighing?.element,
  );
  /** @param {Question} now */
  function show(now) {
    element.hidden = now.moot;
    picks.forEach((pick, i) => {
      if (pick instanceof HTMLInputElement) pick.checked = now.choices[i].chosen;
      else pick.ariaPressed = String(now.choices[i].chosen);
    });
    list?.show(now.boxes);
    weighing?.show(now.weights?.each ?? []);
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

/** @param {KeyboardEvent} event */
function tickOnEnter({ key, repeat, target }) {
  if (key === 'Enter' && !repeat && target instanceof HTMLInputElement && target.type !== 'text') target.click();
}

/** @param {(answer: string) => void} answered is given each answer as it is spelt */
export function leafletControls(answered) {
  const questions = html('div', { class: 'questions' });
  const board = html('div', { class: 'preview' });
  const words = html('div', { class: 'sheet', tabindex: 0, role: 'group', 'aria-label': 'The rule sheet' });
  const element = html(
    'details',
    { class: 'leaflet', onkeydown: tickOnEnter },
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

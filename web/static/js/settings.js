// The dialog in which a rule set, and perhaps an opponent, is chosen.

/** @import {Setting} from './types.js' */
import * as api from './api.js';
import { button, field, fill, form, html, note, part, row, select, tick } from './dom.js';
import { setting } from './stage.js';
import { oneAtATime } from './tasks.js';
import { capital, computerName } from './words.js';

/** @typedef {{level: string, side: number}} Opponent the level is '' for a second person; side is the first person's */

const GAMES = [
  { game: 'standard', title: 'Senet', about: 'The museum rules', art: 'cones', options: true },
  { game: 'seven', title: 'Seven pieces', about: 'Kendall’s layout', art: 'spools', options: true },
  { game: 'bell', title: 'Captures', about: 'Bell’s game of capture', art: 'cones', options: false },
  { game: 'mehen', title: 'Mehen', about: 'The serpent game', art: 'lion', options: false },
];

const OPTIONS = {
  'enemy-blockade': 'Only the enemy’s three in a row blocks you',
  backward: 'A throw with no move forward is played backward',
};

/** The controls for a rule set, starting from the one on the stage. */
function rulesControls() {
  const radios = GAMES.map(({ game }) => html('input', { type: 'radio', name: 'game', value: game, checked: game === setting.game }));
  const cards = GAMES.map(({ title, about, art }, i) =>
    html('label', { class: 'card' }, radios[i], html('img', { src: `art/${art}.svg`, alt: '' }), html('strong', {}, title), html('small', {}, about)),
  );
  const boxes = Object.keys(OPTIONS).map((value) => html('input', { type: 'checkbox', value, checked: setting.rules.split(',').includes(value) }));
  const safe = html('input', { value: setting.safe.join(' '), placeholder: 'None, or for example 26 28 29 30', maxlength: 100 });
  const options = html(
    'fieldset',
    {},
    html('legend', {}, 'Options'),
    ...Object.values(OPTIONS).map((label, i) => tick(label, boxes[i])),
    field('Squares that are safe from swaps', safe),
  );
  function read() {
    const chosen = GAMES[radios.findIndex((radio) => radio.checked)];
    options.hidden = !chosen.options;
    if (!chosen.options) return chosen.game;
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    return [chosen.game, ...ticked, ...(safe.value.trim() ? [`safe=${safe.value}`] : [])].join(',');
  }
  return { elements: [html('fieldset', { class: 'cards' }, html('legend', { class: 'unseen' }, 'Game'), ...cards), options], read };
}

/** @param {Opponent} chosen */
function opponentControls(chosen) {
  const element = row();
  /** @type {(rules: Setting, levels: string[]) => void} */
  function show({ sides }, levels) {
    if (chosen.level && !levels.includes(chosen.level)) chosen.level = 'hard';
    const computers = levels.map((level) => /** @type {[string, string]} */ ([level, computerName(level)]));
    const level = select([...computers, ['', 'A friend, here']], chosen.level, { name: 'level', oninput: update });
    const side = select(sides.map((name, i) => [String(i), `${capital(name)} (${i ? 'second' : 'first'})`]), String(chosen.side), { name: 'side', oninput: update });
    function update() {
      Object.assign(chosen, { level: level.value, side: Number(side.value) });
      side.disabled = !level.value;
    }
    update();
    fill(element, field('Opponent', level), field('You play', side));
  }
  show(setting, [chosen.level || 'hard']); // until the server has listed the levels
  return { element, show };
}

/**
 * @param {string} title
 * @param {string} confirm the label of the button that accepts
 * @param {(rules: string) => void} accept
 * @param {Opponent} [opponent] is changed in place, if an opponent is to be chosen too
 */
export function chooseRules(title, confirm, accept, opponent) {
  const dialog = /** @type {HTMLDialogElement} */ (part('settings'));
  const rules = rulesControls();
  const against = opponent && opponentControls(opponent);
  const problem = note();
  problem.role = 'alert';
  const run = oneAtATime();

  /** @param {(rules: string) => void} [then] is given the rule set, if it is sound */
  const check = (then) =>
    run(async (signal) => {
      try {
        const checked = await api.setting(rules.read(), signal);
        problem.textContent = '';
        if (then) then(checked.rules);
        else against?.show(checked, await api.levels(checked.rules, signal));
      } catch (error) {
        if (!signal.aborted) problem.textContent = capital(/** @type {Error} */ (error).message);
      }
    });
  const submit = () =>
    check((checked) => {
      dialog.close();
      accept(checked);
    });

  fill(
    dialog,
    form(
      submit,
      {},
      html('h2', { id: 'settings-title' }, title),
      html('div', { class: 'stack', onchange: () => check() }, ...rules.elements),
      against?.element,
      problem,
      row(button('Cancel', () => dialog.close()), html('button', { class: 'primary' }, confirm)),
    ),
  );
  check();
  dialog.showModal();
}

/**
 * A panel's heading: the rule set on the stage, and a button if it can be changed.
 * @param {HTMLElement} [changer]
 */
export function rulesHeading(changer) {
  const { title, about } = GAMES.find(({ game }) => game === setting.game) ?? GAMES[0];
  const options = setting.rules.split(',').slice(1).join(', ');
  return html('div', { class: 'heading' }, html('h2', {}, title), html('small', {}, options ? `With ${options}` : about), changer);
}

/** @param {(rules: string) => void} accept */
export const changeRules = (accept) => button('Change', () => chooseRules('Rules', 'Use these rules', accept), { 'aria-label': 'Change the rules' });

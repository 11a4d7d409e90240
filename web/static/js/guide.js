/** @import {Setting} from './types.js' */
import { sign } from './board/signs.js';
import { fill, html, note, part, svg } from './dom.js';

/** @param {Setting} setting */
export const showGuide = (setting) => void fill(part('guide'), ...sheet(setting));

/** @param {Setting} setting of the rule sheet that is returned */
export function sheet({ guide, short }) {
  const marks = guide.marks.map((mark) =>
    html(
      'li',
      {},
      svg('svg', { viewBox: '-50 -50 100 100', class: `tile marked ${mark.sign}`, 'aria-hidden': 'true' },
        svg('rect', { x: -50, y: -50, width: 100, height: 100, rx: 12, class: 'face' }), sign(mark.sign)),
      html('div', {}, html('h3', {}, `${mark.square} · ${mark.name}`), note(mark.meaning)),
    ),
  );
  const rules = guide.rules.map(({ title, text }) => html('li', {}, html('h3', {}, title), note(text)));
  const differences = guide.differences.map(({ question, answer, standard }) =>
    html('li', {}, html('h3', {}, question), note(`${answer}. In the standard rules: ${standard}.`)),
  );
  return [
    html('h2', { class: 'unseen' }, 'The marked squares'),
    html('ul', { class: 'marks' }, ...marks),
    html('h2', {}, 'How to play'),
    html('ul', { class: 'rules' }, ...rules),
    differences.length > 0 && html('h2', {}, 'What differs from the standard rules'),
    differences.length > 0 && html('ul', { class: 'rules' }, ...differences),
    note(guide.origin),
    note('On the command line: ', html('span', { class: 'spelling' }, `--rules ${short}`)),
  ];
}

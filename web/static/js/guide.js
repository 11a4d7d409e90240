/** @import {Setting} from './types.js' */
import { sign } from './board/signs.js';
import { fill, html, note, part, svg } from './dom.js';

/** @param {Setting} setting */
export function showGuide({ guide }) {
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
  fill(
    part('guide'),
    html('h2', { class: 'unseen' }, 'The marked squares'),
    html('ul', { class: 'marks' }, ...marks),
    html('h2', {}, 'How to play'),
    html('ul', { class: 'rules' }, ...rules),
    note(guide.origin),
  );
}

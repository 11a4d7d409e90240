// A card for each named rule set, and one for the house rules that were last in hand.

/** @import {Form} from './types.js' */
import { fill, html } from './dom.js';
import { recall, remember } from './memory.js';

/** @typedef {{rules: string, label: string, about: string, origin?: string}} Card */

/** @type {Card} */
const NO_HOUSE_RULES = { rules: '', label: 'Your own rules', about: 'Make them under Match my leaflet' };

/** @param {(rules: string) => void} picked is told the rule set that is clicked */
export function ruleCards(picked) {
  /** @type {(card: Card, art: string) => HTMLElement} */
  function card({ rules, label, about, origin }, art) {
    const radio = html('input', { type: 'radio', name: 'game', value: rules, disabled: !rules, onchange: () => picked(radio.value) });
    return html('label', { class: 'card', title: origin }, radio, html('img', { src: `art/${art}.svg`, alt: '' }), html('strong', {}, label), html('small', {}, about));
  }
  const [named, own] = [html('fieldset', { class: 'cards' }), html('div', { class: 'own' })];
  const element = html('div', { class: 'stack choices' }, named, own);
  let house = recall('house', NO_HOUSE_RULES);

  /** @param {Form} form */
  function show({ names, setting: { rules, guide } }) {
    const before = house.rules;
    if (!names.some((name) => name.rules === rules)) house = { rules, label: guide.label, about: guide.about };
    if (!named.hasChildNodes()) {
      fill(named, html('legend', { class: 'unseen' }, 'Rules'), ...names.map((name, i) => card(name, name.name === 'mehen' ? 'lion' : i % 2 ? 'spools' : 'cones')));
    }
    if (!own.hasChildNodes() || house.rules !== before) fill(own, card(house, 'icon'));
    for (const radio of element.querySelectorAll('input')) radio.checked = radio.value === rules;
  }
  return { element, show, keep: () => remember('house', house) };
}

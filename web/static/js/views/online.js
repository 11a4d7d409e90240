/** @import {View} from '../types.js' */
import { button, field, fill, form, html, note, part } from '../dom.js';
import { go, link } from '../links.js';
import { recall, remember } from '../memory.js';
import { changeRules, rulesHeading } from '../settings.js';
import { ask, lastRules, setting, showScene, tell, useRules } from '../stage.js';
import { TableView } from './table.js';

/**
 * Opening a table, or joining one. The link of a table at which this browser has sat
 * goes straight back to its seat.
 * @type {View}
 */
export async function online(params, signal) {
  await useRules(params.get('rules') ?? lastRules(), signal);
  const invited = params.get('code') ?? '';
  const last = recall('table', '');
  const name = html('input', { name: 'name', value: recall('name', ''), maxlength: 24, autocomplete: 'nickname', placeholder: 'Optional' });
  const code = html('input', { name: 'code', value: invited, class: 'code', required: true, maxlength: 9, autocomplete: 'off', autocapitalize: 'characters', placeholder: '····' });

  /** @param {{code?: string, rules?: string}} table */
  function sit(table) {
    remember('name', name.value);
    new TableView({ ...table, name: name.value }, signal, () => {
      if (table.code === last) remember('table', '');
      showDoor();
    });
  }

  function showDoor() {
    showScene(setting.start);
    tell('No account is needed. One of you opens a table, and the other types its code.');
    ask('Play a friend online.');
    fill(
      part('panel'),
      rulesHeading(changeRules((rules) => go('online', { rules }))),
      field('Your name', name),
      button('Open a table', () => sit({ rules: setting.rules }), { class: !invited && 'primary' }),
      html('p', { class: 'or' }, 'or'),
      form(() => sit({ code: code.value }), { class: 'row door' }, field('Your friend’s code', code), html('button', { class: !!invited && 'primary' }, 'Join')),
      !!last && last !== invited && note(html('a', { href: link('online', { code: last }) }, `Go back to table ${last}`)),
    );
  }

  if (invited && invited === last) sit({ code: invited });
  else showDoor();
}

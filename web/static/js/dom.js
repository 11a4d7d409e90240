// Elements are built here alone, and text only ever becomes a text node.

import { keepingFocus } from './focus.js';

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */
/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes a function, under a name such as onclick, is a listener
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice('on'.length), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : String(value));
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children, leaving out those that are false or undefined.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const replace = () => element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  if (element.isConnected) keepingFocus(replace);
  else replace();
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @param {string} id of an element in index.html */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Child} label
 * @param {() => void} onclick
 * @param {Attributes} attributes
 */
export const button = (label, onclick, attributes = {}) => html('button', { type: 'button', onclick, ...attributes }, label);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => html('label', { class: 'field' }, html('span', {}, label), control);

/**
 * @param {string} label
 * @param {HTMLInputElement} input a checkbox or a radio button
 */
export const tick = (label, input) => html('label', { class: 'tick' }, input, label);

/**
 * @param {[string, string][]} options each a value and its label
 * @param {string} chosen
 * @param {Attributes} attributes
 */
export const select = (options, chosen, attributes = {}) =>
  html('select', attributes, ...options.map(([value, label]) => html('option', { value, selected: value === chosen }, label)));

/**
 * @param {string} label
 * @param {(file: File) => void} open
 */
export function fileField(label, open) {
  const input = html('input', { type: 'file' });
  input.addEventListener('change', () => {
    if (input.files?.[0]) open(input.files[0]);
    input.value = ''; // or the same file, once mended, could not be chosen again
  });
  return field(label, input);
}

/** @param {Child[]} titles of a table's columns */
export const headings = (...titles) => html('tr', {}, ...titles.map((title) => html('th', { scope: 'col' }, title)));

/**
 * @param {() => void} submit
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function form(submit, attributes, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return html('form', { onsubmit, ...attributes }, ...children);
}

/** @param {Child[]} children */
export const row = (...children) => html('div', { class: 'row' }, ...children);

/** @param {Child[]} children */
export const note = (...children) => html('p', { class: 'note' }, ...children);

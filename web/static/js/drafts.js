// What has been typed or chosen, but not yet sent. It outlasts a reload, and a visit to another view.

import { tab } from './memory.js';

/**
 * @param {string} name of which there is one draft at a time
 * @param {string} about what it belongs to, such as a table: it comes back only there
 */
export function draft(name, about = '') {
  const key = `draft.${name}`;
  return {
    /** @returns {string | undefined} */
    read() {
      const kept = tab.recall(key, { about, text: undefined });
      return kept.about === about ? kept.text : undefined;
    },
    /** @param {string} text */
    write: (text) => tab.remember(key, { about, text }),
    clear: () => tab.remember(key, null),
  };
}

/**
 * Gives a box the text of its draft, if there is one, and keeps what is typed from now on.
 * @template {HTMLInputElement | HTMLTextAreaElement} Box
 * @param {Box} box
 * @param {ReturnType<typeof draft>} kept
 */
export function keepTyping(box, kept) {
  box.value = kept.read() ?? box.value;
  box.addEventListener('input', () => kept.write(box.value));
  return box;
}

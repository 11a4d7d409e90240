import * as api from './api.js';
import { button, html } from './dom.js';
import { oneAtATime } from './tasks.js';
import { today } from './words.js';

/**
 * A button that writes a game to a file, as the commands would write it. While the server does
 * not answer, the page's own record is better than none.
 * @param {() => string} current gives the record
 * @param {AbortSignal} signal
 */
export function saveButton(current, signal) {
  const run = oneAtATime(signal);
  return button('Save', () =>
    run(async (signal) => {
      const own = `${current()}\n`;
      const text = await api.games(own, '', signal).then(([{ record }]) => record ?? own, (error) => (signal.aborted ? Promise.reject(error) : own));
      const date = text.match(/^\[Date "(\d{4}-\d\d-\d\d)"]/m)?.[1] ?? today();
      html('a', { href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`, download: `senet-${date}.txt` }).click();
    }),
  );
}

// Keeping the keyboard's place while controls are rebuilt. A control in or under an element
// with a data-key hands the focus to the one that replaces it, however much later that comes:
// the one with the same key and words, or else the first with the key.

const CONTROLS = 'a[href], :is(button, input, select, textarea):enabled';

/** @type {{key: string, words?: string | null} | undefined} */
let awaited;
for (const moved of ['focusin', 'pointerdown']) addEventListener(moved, () => (awaited = undefined));

/** @param {string} key of the controls that are to have the focus, once it is free and they are there */
export const passFocusTo = (key) => void (awaited = { key });

/** @param {() => void} change to the page */
export function keepingFocus(change) {
  const held = document.activeElement;
  const key = held?.closest('[data-key]')?.getAttribute('data-key');
  change();
  if (document.activeElement !== document.body) return;
  if (key) awaited = { key, words: held?.textContent };
  if (!awaited) return;
  const { words } = awaited;
  const keyed = `[data-key="${awaited.key}"]`;
  const heirs = [...document.querySelectorAll(`:is(${keyed}, ${keyed} *):is(${CONTROLS})`)].filter((heir) => heir.getClientRects().length > 0);
  /** @type {HTMLElement | undefined} */ (heirs.find((heir) => heir.textContent === words) ?? heirs[0])?.focus({ preventScroll: true });
}

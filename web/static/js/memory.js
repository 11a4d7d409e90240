// What the browser keeps. A value may gain an optional field. Any other change to its shape raises
// the version, and must bring the old values along.
const PREFIX = 'senet.1.';

/** @param {() => Storage} storage throws where the browser forbids it */
function keptIn(storage) {
  /** What the storage would not take, which lasts as long as the page. @type {Map<string, string>} */
  const unsaved = new Map();
  return {
    /** @type {<T>(key: string, fallback: T) => T} */
    recall(key, fallback) {
      try {
        return JSON.parse(unsaved.get(key) ?? storage().getItem(PREFIX + key) ?? 'null') ?? fallback;
      } catch {
        return fallback;
      }
    },
    /** @type {(key: string, value: {} | null) => void} */
    remember(key, value) {
      const text = JSON.stringify(value);
      try {
        storage().setItem(PREFIX + key, text);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, text);
      }
    },
    /** @param {string} key of a value that a reload may lose */
    isUnsaved: (key) => unsaved.has(key),
  };
}

/** For every tab, and between visits. */
export const { recall, remember, isUnsaved } = keptIn(() => localStorage);

/** For this tab, until it is closed. */
export const tab = keptIn(() => sessionStorage);

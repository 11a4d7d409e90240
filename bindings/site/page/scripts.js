// The site's policy lets a script be started only by a URL from here.

/** @param {string} path from the top of the site */
const resolve = (path) => new URL(`../${path}`, import.meta.url).href;

const policy = /** @type {any} */ (globalThis).trustedTypes?.createPolicy('own-scripts', { createScriptURL: resolve });

/** @type {(path: 'engine/worker.js' | 'service-worker.js') => string} */
export const ownScript = (path) => policy?.createScriptURL(path) ?? resolve(path);

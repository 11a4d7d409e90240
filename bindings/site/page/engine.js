// Takes the page's requests to the engine in a worker, and gives back what a server would.

import { ownScript } from './scripts.js';

/**
 * A message to the worker is {id, request, body}, or {id} to cancel that request.
 * @typedef {{id: number, json?: string, error?: string, status?: number}} Reply
 */

/** @type {Map<number, (reply: Reply) => void>} */
const waiting = new Map();
let lastId = 0;
/** @type {Promise<Worker> | undefined} */
let started;

/**
 * The worker says "ok" once it listens. Any other text is its end, and the next request starts another.
 * @returns {Promise<Worker>}
 */
function start() {
  const worker = new Worker(ownScript('engine/worker.js'), { type: 'module' });
  worker.postMessage({ book: true });
  return new Promise((ready) => {
    /** @param {string} cause */
    function fail(cause) {
      worker.terminate();
      started = undefined;
      for (const [id, settle] of waiting) settle({ id, error: cause });
    }
    worker.addEventListener('error', () => fail('the engine could not be started'));
    worker.addEventListener('message', (/** @type {MessageEvent<Reply | string>} */ { data }) => {
      if (data === 'ok') ready(worker);
      else if (typeof data === 'string') fail(data.replace(/^error /, ''));
      else waiting.get(data.id)?.(data);
    });
  });
}

/** @type {import('../js/host.js').Send} */
export async function askEngine(url, { method, body, signal }) {
  const bytes = new Uint8Array(await new Blob([body ?? '']).slice(0, 1 << 20).arrayBuffer()); // past the engine's limit
  signal.throwIfAborted();
  const [id, worker] = [++lastId, (started ??= start())];
  const answered = new AbortController();
  /** @type {Reply} */
  const { json, error, status = 500 } = await new Promise((settle, reject) => {
    waiting.set(id, settle);
    worker.then((it) => it.postMessage({ id, request: `${method} /${url}`, body: bytes }));
    const cancel = () => {
      worker.then((it) => it.postMessage({ id }));
      reject(signal.reason);
    };
    signal.addEventListener('abort', cancel, { signal: answered.signal });
  }).finally(() => {
    waiting.delete(id);
    answered.abort();
  });
  return new Response(json ?? JSON.stringify({ error }), { status: json ? 200 : status });
}

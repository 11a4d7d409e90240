/** @import { Options } from "./types.js" */
/** @import { Session } from "./session.js" */
import { startSession } from "./session.js";

const SETTINGS = /** @type {const} */ (["level", "noise", "depth", "time", "seed"]);
const OPTIONS = ["rules", ...SETTINGS, "book", "worker", "files"];

/** Twice the longest line. WebAssembly never gives back the memory that a longer one would take. */
const ENOUGH_TO_REFUSE = 1 << 17;

export class SenetError extends Error {
  name = "SenetError";
}

/** @param {string} reply */
function accepted(reply) {
  if (reply.startsWith("error ")) throw new SenetError(reply.slice("error ".length));
  return reply;
}

/** @type {typeof startSession} */
function startWorker(start, reply) {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }) => reply(data));
  worker.addEventListener("error", ({ message }) => reply(`error the worker failed: ${message ?? "it could not be loaded"}`));
  worker.postMessage(start);
  return { send: (line) => worker.postMessage(line), stop: () => worker.terminate() };
}

/** @param {Options} options */
function check(options) {
  if (typeof options !== "object" || options === null) throw new SenetError('give open an object, such as { rules: "kendall" }');
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown) throw new SenetError(`"${unknown}" is not an option: use ${OPTIONS.join(", ")}`);
  if (options.worker && !globalThis.Worker) throw new SenetError("the option worker is for a page: in Node, call open inside a worker thread");
}

/** @param {string} url which may be relative to the page */
function folderOf(url) {
  const page = globalThis.document?.baseURI ?? globalThis.location?.href;
  if (!page && !url.includes("://")) throw new SenetError(`outside a page, files must be a whole URL, not "${url}"`);
  return new URL(url.replace(/\/?$/, "/"), page).href;
}

/**
 * Starts a session, and gives it one line at a time.
 * @param {Options} options
 */
function connect({ rules = "standard", book, worker, files }) {
  const closed = "error the engine is not open";
  const folder = files && folderOf(typeof files === "string" ? files : files.href);
  /** @type {(reply: string) => void} */
  let settle;
  /** @type {Promise<string>} */
  let latest = new Promise((resolve) => (settle = resolve));
  /** @type {Session | undefined} */
  let session = (worker ? startWorker : startSession)({ rules: String(rules), book, folder }, (reply) => settle(reply));

  /** @type {(line: string) => Promise<string>} */
  const send = (line) =>
    new Promise((resolve) => {
      settle = resolve;
      if (session) session.send(line);
      else resolve(closed);
    });
  return {
    opened: latest,
    /** @param {string} line */
    ask: (line) => (latest = latest.then(send.bind(null, String(line).slice(0, ENOUGH_TO_REFUSE)))),
    close() {
      session?.stop();
      session = undefined;
      settle(closed);
    },
  };
}

/** @type {typeof import("./types.js").open} */
export async function open(options = {}) {
  check(options);
  const { opened, ask, close } = connect(options);
  /** @param {string} line */
  const request = async (line) => accepted(await ask(line));
  try {
    accepted(await opened);
    await Promise.all(SETTINGS.filter((name) => options[name] !== undefined).map((name) => request(`${name} ${options[name]}`)));
  } catch (error) {
    close();
    throw error;
  }
  return {
    ask,
    close,
    best: (position, thrown) => request(`best ${position} ${thrown}`),
    analyze: async (position) => JSON.parse(await request(`analyze ${position}`)),
    after: (position, turn) => request(`after ${position} ${turn}`),
    pick: async (side, positions) => Number(await request(`pick ${side} ${positions.map((p) => `${p}`.replaceAll(";", ",") + ";").join("")}`)),
  };
}

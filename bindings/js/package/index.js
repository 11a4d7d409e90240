/** @import { Options } from "./types.js" */
/** @import { Session } from "./session.js" */
import { SenetError } from "./error.js";
import { folderOf, netOf } from "./places.js";
import { startSession } from "./session.js";

export { SenetError };

const SETTINGS = /** @type {const} */ (["level", "noise", "depth", "time", "seed"]);
const OPTIONS = ["rules", ...SETTINGS, "net", "book", "worker", "files"];

/** Twice the longest line. WebAssembly never gives back the memory that a longer one would take. */
const ENOUGH_TO_REFUSE = 1 << 17;

/** @param {string} reply */
function accepted(reply) {
  if (reply.startsWith("error ")) throw new SenetError(reply.slice("error ".length));
  return reply;
}

/** @param {string} [folder] */
function newWorker(folder) {
  if (!folder) return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  // A bundler that leaves the files behind leaves worker.js too. A worker's own script must be of the page's origin.
  const script = new URL("worker.js", folder);
  const importer = () => URL.createObjectURL(new Blob([`import ${JSON.stringify(script)};`], { type: "text/javascript" }));
  return new Worker(script.origin === location.origin ? script : importer(), { type: "module" });
}

/** @type {typeof startSession} */
function startWorker(start, reply) {
  const worker = newWorker(start.folder);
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

/**
 * Starts a session, and gives it one line at a time.
 * @param {Options} options
 */
function connect({ rules = "standard", book, worker, files, net }) {
  const closed = "error the engine is not open";
  const start = { rules: String(rules), book, folder: folderOf(files), net: net === undefined ? net : netOf(net) };
  /** @type {(reply: string) => void} */
  let settle;
  /** @type {Promise<string>} */
  let latest = new Promise((resolve) => (settle = resolve));
  /** @type {Session | undefined} */
  let session = (worker ? startWorker : startSession)(start, (reply) => settle(reply));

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

/** @param {readonly string[]} positions */
const listed = (positions) => positions.map((p) => `${p}`.replaceAll(";", ",") + ";").join("");

/** @param {string} reply to legal */
function throwsOf(reply) {
  return (reply === "none" ? [] : reply.split(" | ")).map((text) => {
    const [heading, list] = text.split(": ");
    const [number, odds] = heading.split(" ").map(Number);
    const moves = list.split("; ").map((move) => move.split(/ (.*)/));
    return { throw: number, odds, moves: moves.map(([move, after]) => ({ move, after })) };
  });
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
    pick: async (side, positions) => Number(await request(`pick ${side} ${listed(positions)}`)),
    scores: async (side, positions) => (await request(`scores ${side} ${listed(positions)}`)).split(" ").map(Number),
    start: () => request("start"),
    moves: async (position) => throwsOf(await request(`legal ${position}`)),
    version: () => request("version"),
  };
}

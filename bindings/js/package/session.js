// Runs the engine's WebAssembly on this thread.
import { FILES } from "./files.js";
import { newGo } from "./go.js";

const WASM = "senet.wasm";

/**
 * @typedef {object} Start
 * @property {string} rules
 * @property {boolean} [book]
 * @property {string} [folder] the URL of the files, ending with a slash
 * @property {Uint8Array | string} [net] the app's own network, or its URL
 *
 * @typedef {object} Session
 * @property {(line: string) => void} send only once the line before has its reply
 * @property {() => void} stop
 *
 * @typedef {(bytesOrCause: Uint8Array | string) => void} Done
 *
 * @typedef {object} Host what the Go program sees
 * @property {string} rules
 * @property {boolean} book
 * @property {(name: string, done: Done) => void} load
 * @property {(done: Done) => void} [loadNet] if the app has its own
 * @property {(reply: string) => void} reply
 * @property {(line: string) => void} [ask] which it sets before its first reply
 * @property {() => void} [stop] and this too, if a request can be stopped so
 */

/** @type {Map<string, Promise<WebAssembly.Module>>} by URL */
const modules = new Map();

/**
 * @param {URL} url
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function read(url) {
  // Unlike an import, this is nothing that a bundler tries to follow.
  const disk = url.protocol === "file:" && /** @type {any} */ (globalThis).process?.getBuiltinModule?.("fs/promises");
  if (disk) return disk.readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {URL} url */
function compile(url) {
  const module = modules.get(url.href) ?? read(url).then((bytes) => WebAssembly.compile(bytes));
  modules.set(url.href, module);
  module.catch(() => modules.delete(url.href));
  return module;
}

/** @type {(url: URL, error: Error) => string} */
const cannotLoad = (url, error) => `cannot load ${url}: ${error.message}`;

/** @type {(url: URL, done: Done) => void} */
const load = (url, done) => void read(url).then(done, (error) => done(cannotLoad(url, error)));

/**
 * Each session has a memory of its own, which is freed with it.
 * @param {Start} start
 * @param {(reply: string) => void} reply gets "ok" or "error CAUSE" for the start, and then the reply to each line
 * @returns {Session}
 */
export function startSession({ rules, book, folder, net }, reply) {
  /** @param {string} name */
  const urlOf = (name) => (folder ? new URL(name, folder) : FILES[name]());
  const wasm = urlOf(WASM);
  /** @type {Host} */
  const host = {
    rules,
    book: book ?? wasm.protocol === "file:",
    load: (name, done) => load(urlOf(name), done),
    loadNet: net === undefined ? undefined : (done) => (typeof net === "string" ? load(new URL(net), done) : queueMicrotask(() => done(net))),
    reply,
  };
  const go = newGo({ host, Object, Array, Uint8Array, Date, crypto, performance, setTimeout, TextEncoder, TextDecoder });
  go.exit = () => {
    host.stop = undefined;
    host.ask = () => reply("error the engine has failed");
    host.ask("");
  };
  compile(wasm)
    .then(async (module) => go.run(await WebAssembly.instantiate(module, go.importObject)))
    .catch((error) => reply(`error ${cannotLoad(wasm, error)}`));
  return { send: (line) => host.ask?.(line), stop: () => host.stop?.() };
}

// Reads the options that say where files are.
/** @import { Options } from "./types.js" */
import { SenetError } from "./error.js";
import { FILES } from "./files.js";

/**
 * @param {string | { href: string }} place a URL, which may be relative to the page; or under Node, a path
 * @param {string} option
 */
function urlOf(place, option) {
  const text = typeof place === "string" ? place : place?.href;
  if (typeof text !== "string") throw new SenetError(`${option} must be a URL${option === "net" ? " or bytes" : ""}`);
  const page = globalThis.document?.baseURI ?? globalThis.location?.href;
  const node = /** @type {any} */ (globalThis).process?.getBuiltinModule?.("url");
  try {
    return (page || !node || /^\w\w+:/.test(text) ? new URL(text, page) : node.pathToFileURL(text)).href;
  } catch {
    throw new SenetError(`${option} must be a URL, not "${text}"`);
  }
}

/** @param {Options["files"]} files */
export function folderOf(files) {
  if (files) return urlOf(files, "files").replace(/\/?$/, "/");
  try {
    FILES["senet.wasm"]();
  } catch {
    throw new SenetError("the bundler left the engine's files behind: serve the package's folder files, and give its URL as files");
  }
}

/**
 * Copies any bytes, so that the app may reuse its own.
 * @param {NonNullable<Options["net"]>} net
 */
export function netOf(net) {
  if (ArrayBuffer.isView(net)) return new Uint8Array(net.buffer, net.byteOffset, net.byteLength).slice();
  return net instanceof ArrayBuffer ? new Uint8Array(net).slice() : urlOf(net, "net");
}

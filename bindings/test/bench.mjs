// Measures the installed npm package, for bench.sh.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { open } from "senet-engine";

import { visit } from "./chromium.mjs";

const MOVES = 10_000;

let memory; // of the latest engine
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  memory = instance.exports.mem;
  return instance;
};

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Has hard play itself from a cold start, and counts every move but a pass. */
async function measure(rules) {
  const ai = await open({ rules, book: false });
  const times = [];
  const mebibytes = [];
  await ai.ask("depth 1");
  const sticks = (await ai.analyze("start")).throws.flatMap((t) => Array(t.odds * 16).fill(t.throw));
  await ai.ask("depth 0");
  for (let position = "start", random = 1; times.length < MOVES; random = (random * 48271) % 2147483647) {
    const thrown = sticks[random % 16];
    const before = processorMs();
    const move = await ai.best(position, thrown);
    if (move !== "pass" && times.push(processorMs() - before) % (MOVES / 4) === 0) mebibytes.push(memory.buffer.byteLength / 2 ** 20);
    position = await ai.after(position, `${thrown}:${move}`);
    if (/-\/|\/-/.test(position)) position = "start";
  }
  ai.close();
  const { fetched } = await visit(`index.html?rules=${encodeURIComponent(rules)}`);
  return {
    "mean ms": (times.reduce((a, b) => a + b) / MOVES).toFixed(2),
    "slowest ms": Math.max(...times).toFixed(0),
    "MiB after each quarter": mebibytes.map(Math.ceil).join(" "),
    "MB fetched, gzip": (fetched.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1e6).toFixed(2),
  };
}

for (const rules of process.argv.length > 2 ? process.argv.slice(2) : ["standard"]) console.log(rules, await measure(rules));

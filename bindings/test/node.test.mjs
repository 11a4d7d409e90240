// Tests the installed npm package, in a folder where transcript.py has run.
import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";

import { open, SenetError } from "senet-engine";

import { play } from "./play.mjs";

const lines = (name) => readFileSync(name, "utf8").split("\n").slice(0, -1);
const refused = (promise, cause) => assert.rejects(promise, (error) => error instanceof SenetError && cause.test(error.message));

test("replies are those of senet engine, even to lines that are asked all at once", async () => {
  const ai = await open();
  assert.deepEqual(await Promise.all(lines("requests.txt").map(ai.ask)), lines("replies.txt"));
});

test("engines are independent, and add no global names", async () => {
  const [ai, other] = await Promise.all([open({ rules: "standard,pieces=2", seed: 1n }), open({ rules: "mehen" })]);
  assert.match(await play(ai), /-/);
  assert.equal(await ai.pick("s", ["30/2 s", "2;3/30 s"]), 1);
  ai.close();
  assert.equal((await other.analyze("start")).rules, "mehen");
  assert.equal(globalThis.Go ?? globalThis.fs ?? globalThis.path, undefined);
});

test("it lists moves, and scores by a file of the app's own", async () => {
  const bytes = readFileSync("v1.opponent");
  for (const net of [bytes, Uint8Array.from(bytes).buffer, "v1.opponent", pathToFileURL("v1.opponent")]) {
    const ai = await open({ net });
    assert.equal((await ai.scores("c", ["1,2,3,4,5,6,7/27 s", "-/2 s"]))[1], 1);
  }
  const ai = await open({ rules: "bell", depth: 1 });
  const [start, byName] = [await ai.start(), (a, b) => a.move.localeCompare(b.move)];
  const plain = (throws) => throws.map((t) => ({ ...t, moves: t.moves.map(({ move, after }) => ({ move, after })).sort(byName) }));
  assert.deepEqual(plain(await ai.moves(start)), plain((await ai.analyze(start)).throws));
  assert.deepEqual(await ai.moves("-/5 s 2-2"), []);
  assert.match(await ai.version(), /^v/);
  await refused(open({ net: bytes.subarray(0, 1000) }), /damaged/);
  await refused(open({ net: "absent.net" }), /cannot load .*absent.net/);
  await refused(open({ net: 5 }), /net must be a URL or bytes/);
});

test("bad input names its cause", async () => {
  await refused(open("kendall"), /give open an object/);
  await refused(open({ rule: "kendall" }), /"rule" is not an option/);
  await refused(open({ rules: "chess" }), /unknown rule/);
  await refused(open({ files: "assets" }), /cannot load .*assets\/senet.wasm/);
  await refused(open({ level: "master" }), /not a level/);
  const ai = await open({ book: false });
  await refused(ai.best("start"), /"undefined" is not a throw/);
  await refused(ai.analyze("start\nquit"), /line break/);
  await refused(ai.pick("c", ["start", ""]), /position 1/);
  const waiting = ai.best("start", 2);
  ai.close();
  await refused(waiting, /not open/);
});

test("a long solve lets timers run, and close ends it", async () => {
  const ai = await open({ rules: "kendall,again=1+2+3+4" });
  const waiting = ai.analyze("20,24,26/22 c");
  setTimeout(() => ai.close(), 50);
  await refused(waiting, /not open/);
});

test("a file that is missing is named, and can be loaded later", async () => {
  const files = pathToFileURL("elsewhere");
  await refused(open({ files }), /cannot load .*elsewhere\/senet.wasm/);
  cpSync("node_modules/senet-engine/files/senet.wasm", "elsewhere/senet.wasm");
  const ai = await open({ rules: "mehen", files });
  assert.match(await ai.ask("rules standard"), /^error cannot load .*\.net/);
  cpSync("node_modules/senet-engine/files", "elsewhere", { recursive: true });
  assert.equal(await ai.ask("rules standard"), "ok");
  assert.equal((await ai.analyze("start")).source, "book");
});

test("it runs in a worker thread", async () => {
  const script = `import("senet-engine").then(({ open }) => open()).then((ai) => ai.best("start", 2))
    .then((move) => require("node:worker_threads").parentPort.postMessage(move))`;
  assert.deepEqual(await once(new Worker(script, { eval: true }), "message"), ["9-11"]);
});

// Tests the installed npm package under bundlers, in a folder where vite6, vite7, vite and esbuild are installed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { buildSync } from "esbuild";

import { visit } from "./chromium.mjs";

const FILES = "node_modules/senet-engine/files";

/** Returns a script that reports the first move of an engine opened with each of some options, or the error. */
const app = (report, ...options) => `import { open } from "senet-engine";
  const first = (options) => open(options).then((ai) => ai.best("start", 2)).catch(String);
  Promise.all([${options}].map(first)).then((moves) => ${report});`;

const post = (origin) => `fetch(${origin}, { method: "POST", mode: "no-cors", body: JSON.stringify(moves) })`;

for (const name of ["vite6", "vite7", "vite"]) {
  test(`the dev server of ${name} needs no set-up`, async () => {
    writeFileSync("app.html", '<script type="module" src="/app.js"></script>');
    writeFileSync("app.js", app(post("document.referrer"), "{}", "{ worker: true }"));
    const { createServer } = await import(name);
    const settings = { cacheDir: `node_modules/.${name}`, logLevel: "error", server: { host: "127.0.0.1", port: 0, watch: null } };
    const server = await (await createServer(settings)).listen();
    try {
      writeFileSync("frame.html", `<iframe src="${server.resolvedUrls.local[0]}app.html"></iframe>`);
      assert.deepEqual((await visit("frame.html")).result, ["9-11", "9-11"]);
    } finally {
      await server.close();
    }
  });
}

function bundle(contents, options) {
  buildSync({ stdin: { contents, resolveDir: "." }, bundle: true, ...options });
  return options.outfile;
}

test("esbuild's default format works with files, and says so without", async () => {
  const script = bundle(app(post('"/"'), `{ files: "${FILES}" }`, `{ files: "${FILES}", worker: true }`, "{}"), { outfile: "iife.js" });
  writeFileSync("iife.html", `<script>${readFileSync(script)}</script>`);
  const [plain, worker, without] = (await visit("iife.html")).result;
  assert.deepEqual([plain, worker], ["9-11", "9-11"]);
  assert.match(without, /^SenetError: .*give its URL as files/);
});

test("esbuild's CommonJS works with files", () => {
  const script = bundle(app("console.log(...moves)", `{ files: "${FILES}" }`), { outfile: "bundle.cjs", platform: "node" });
  assert.equal(execFileSync(process.execPath, [script], { encoding: "utf8" }), "9-11\n");
});

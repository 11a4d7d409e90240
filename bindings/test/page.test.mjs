// Tests the installed npm package in Chromium, in a folder where Vite has bundled index.html into dist.
import assert from "node:assert/strict";
import { extname } from "node:path";
import { test } from "node:test";

import { visit } from "./chromium.mjs";

for (const page of ["index.html?game", "index.html?game&worker", "dist/index.html?game", "dist/index.html?game&worker"]) {
  test(`${page} plays from one network and no book`, async () => {
    const { result, fetched } = await visit(page);
    assert.equal(result.error, undefined);
    assert.equal(result.move, "9-11");
    assert.match(result.end, /-/);
    assert.equal(fetched.some((path) => path.includes("worker")), page.includes("worker"));
    assert.deepEqual(fetched.map(extname).filter((kind) => !/html|js/.test(kind)), [".wasm", ".net"]);
  });
}

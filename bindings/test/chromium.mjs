import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, resolve } from "node:path";
import { json } from "node:stream/consumers";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript" };

/**
 * Serves the current folder, which must be a scratch one, and shows a page of it until that posts some JSON.
 * Returns the JSON as `result`, and the paths of the files that were sent as `fetched`.
 */
export async function visit(page) {
  const fetched = [];
  const server = createServer(async (request, response) => {
    if (request.method === "POST") return server.emit("result", await json(request));
    const path = "." + new URL(request.url, "http://host").pathname;
    const content = await readFile(path).catch(() => null);
    if (content) fetched.push(path);
    response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const profile = mkdtempSync(resolve("profile-"));
  const flags = `--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update --disable-sync
    --no-proxy-server --disable-features=Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup`.split(/\s+/);
  if (process.getuid?.() === 0) flags.push("--no-sandbox");
  flags.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", `--user-data-dir=${profile}`);
  const browser = spawn("chromium", [...flags, `http://127.0.0.1:${server.address().port}/${page}`], { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(browser.stdout.resume(), "close"); // which its own processes hold open too
  try {
    const [result] = await once(server, "result", { signal: AbortSignal.timeout(300_000) });
    return { result, fetched };
  } finally {
    browser.kill();
    await ended;
    server.close().closeAllConnections();
  }
}

// The first message starts a session, and each later one is a line for it.
import { startSession } from "./session.js";

/** @type {import("./session.js").Session | undefined} */
let session;

addEventListener("message", ({ data }) => {
  if (session) session.send(data);
  else session = startSession(data, (reply) => postMessage(reply));
});

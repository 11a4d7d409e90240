// See check.py.
import { readFileSync } from "node:fs";
import { Opponent } from "../../opponent/senet_opponent.mjs";

let opponent;
try {
  opponent = new Opponent(readFileSync(process.argv[2]));
} catch (error) {
  console.log("refused:", error.message);
  process.exit();
}

function score([count, ...squares]) {
  try {
    return opponent.score(squares.slice(0, count), squares.slice(count));
  } catch (error) {
    return error instanceof RangeError ? -1 : NaN;
  }
}

const boards = readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
const start = performance.now();
const scores = boards.map(score);
console.log([...scores, (performance.now() - start) / boards.length].join("\n"));

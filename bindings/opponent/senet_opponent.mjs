// Reads an opponent file from `senet train`, and scores boards by it. Copy this file into your app.
//
//   const opponent = new Opponent(await (await fetch("mygame.opponent")).arrayBuffer());
//   opponent.score([20, 24, 26], [22, 25]);
//
// docs/opponents.md in the senet repository gives the format.

const SIGNATURE = "senet opponent\n";
// The first input of each group, and how many there are in all.
const GAP = 0, ORDER = 468, CHASE = 780, HIT = 1092, STOP = 1300, FREEDOM = 1456, HOUSES = 1564, COUNT = 1807, INPUTS = 1856;

/** An opponent that knows no rules. */
export class Opponent {
  /** @type {{step: number, weights: Int16Array, sums: Float64Array}[]} */
  #layers = [];
  #press;
  #toGo;

  /** @param {ArrayBuffer | Uint8Array} data The file's bytes. If they are damaged, this throws. */
  constructor(data) {
    const bytes = new Uint8Array(data), view = new DataView(bytes.buffer), end = bytes.length - 4;
    const damaged = () => new Error("the opponent file is damaged");
    if (String.fromCharCode(...bytes.subarray(0, 15)) !== SIGNATURE || bytes.length > 1 << 20) throw new Error("this is not an opponent file");
    if (end < 54 || crc32c(bytes.subarray(0, end)) !== view.getInt32(end, true)) throw damaged();
    const version = view.getUint32(15, true);
    if (version !== 1) throw new Error(`the opponent file has version ${version}, and this reader takes 1`);
    this.#press = view.getFloat32(19, true);
    this.#toGo = bytes.slice(23, 53);
    let at = 54;
    for (let rows = INPUTS; this.#layers.length < bytes[53]; ) {
      if (at + 8 > end) throw damaged();
      const width = view.getUint32(at, true), step = view.getFloat32(at + 4, true), start = at + 8;
      at = start + 2 * rows * width;
      if (width === 0 || width % 64 || !(step >= 0 && step <= 1) || at > end) throw damaged();
      const weights = new Int16Array(rows * width).map((_, i) => view.getInt16(start + 2 * i, true));
      this.#layers.push({ step, weights, sums: new Float64Array(width) });
      rows = width / 2;
    }
    if (bytes[53] === 0 || at !== end || !(this.#press >= 0 && this.#press < 1)) throw damaged();
  }

  /**
   * Returns how good a board is for the side to throw, from 0 to 1.
   * @param {Iterable<number>} mine The squares of the side to throw.
   * @param {Iterable<number>} theirs Those of the other side.
   * @returns {number}
   */
  score(mine, theirs) {
    const [own, other] = [mine, theirs].map((side) => [...side].sort((a, b) => a - b)), all = [...own, ...other];
    if (own.length > 7 || other.length > 7 || all.some((s, i) => !Number.isInteger(s) || s < 1 || s > 30 || all.indexOf(s) < i)) {
      throw new RangeError("a side has up to 7 pieces, each alone on a square from 1 to 30");
    }
    if (own.length === 0 || other.length === 0) return own.length === 0 ? 1 : 0;
    let rows = inputs(own, other), units = rows.map(() => 1);
    for (const { step, weights, sums } of this.#layers) {
      const width = sums.fill(0).length, half = width / 2;
      for (let i = 0; i < rows.length; i += 2) { // two rows at a time is nearly twice as fast
        const a = rows[i] * width, b = (rows[i + 1] ?? 0) * width, timesA = units[i], timesB = units[i + 1] ?? 0;
        for (let j = 0; j < width; j++) sums[j] += timesA * weights[a + j] + timesB * weights[b + j];
      }
      [rows, units] = [[], []];
      for (let j = 0; j < half; j++) {
        const gate = step * sums[j] + 0.25;
        if (gate <= 0) continue;
        rows.push(j);
        units.push(gate * step * sums[half + j]);
      }
    }
    const total = units.reduce((sum, unit) => sum + unit, 0), chance = 0.5 + total / (2 * Math.sqrt(64 + total * total));
    const lead = all.reduce((sum, square, i) => sum + (i < own.length ? -1 : 1) * this.#toGo[square - 1], 0);
    return (1 - this.#press) * chance + this.#press * (0.5 + lead / (2 * (Math.abs(lead) + 60)));
  }
}

/** @param {number[]} mine @param {number[]} theirs */
function inputs(mine, theirs) {
  const rows = [COUNT + 7 * (mine.length - 1) + theirs.length - 1];
  for (const [side, [own, other]] of [[mine, theirs], [theirs, mine]].entries()) {
    const free = [0, 0, 0, 0, 0, 0, 0]; // how many pieces can go each distance
    for (let order = 0; own[order] <= 26; order++) {
      const square = own[order], at = 26 * side + square - 1;
      const gap = own[order + 2] === square + 2 ? 8 : Math.min((own[order + 1] ?? square) - square, 7);
      const chasers = other.filter((enemy) => enemy < square).length;
      rows.push(GAP + 52 * gap + at, ORDER + 52 * Math.min(order, 5) + at, CHASE + 52 * Math.min(chasers, 5) + at);
      for (let far = 1, to = square + 1; far <= 6 && to <= 26; far++, to++) {
        if (other.includes(to) && (other.includes(to - 1) || other.includes(to + 1))) {
          if (far <= 3) rows.push(STOP + 52 * (far - 1) + at);
        } else if (!own.includes(to)) {
          free[far] = Math.min(free[far] + 1, 2);
          if (other.includes(to)) rows.push(HIT + 52 * Math.min(far - 1, 3) + at);
        }
      }
    }
    rows.push(FREEDOM + 54 * side + (own.includes(26) ? 27 : 0) + 9 * free[1] + 3 * free[2] + free[3]);
  }
  rows.push(HOUSES + [26, 27, 28, 29, 30].reduce((sum, s) => 3 * sum + (mine.includes(s) ? 1 : theirs.includes(s) ? 2 : 0), 0));
  return rows;
}

/** @param {Uint8Array} bytes */
function crc32c(bytes) {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) {
    crc ^= bytes[i];
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0x82f63b78 & -(crc & 1));
  }
  return ~crc;
}

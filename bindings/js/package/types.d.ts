export type Level = "random" | "easy" | "medium" | "positional" | "hard" | "perfect";

export interface Options {
  /** A name and options, such as "kendall,pieces=5". By default "standard". */
  rules?: string;
  /** By default "hard". */
  level?: Level;
  /** The share of choices that are made at random, from 0 to 1. */
  noise?: number;
  /** A limit on the search, in throws. */
  depth?: number;
  /** A limit on the search, such as "250ms". */
  time?: string;
  /** Makes random choices repeatable. */
  seed?: number | bigint;
  /** A network or an opponent file from `senet train`: its bytes, its URL, or under Node its path. */
  net?: ArrayBuffer | ArrayBufferView | string | { href: string };
  /** Whether to load the rules' opening book. By default it is read from a disk, but not downloaded. */
  book?: boolean;
  /** In a page, think in a worker, so that the page never waits. */
  worker?: boolean;
  /** The URL at which you serve a copy of the package's folder `files`, if your bundler leaves it behind. */
  files?: string | { href: string };
}

/** The chance of the side to throw in the position asked about. A draw counts as half. */
export interface Value {
  win: number;
  /** False for an estimate. */
  exact: boolean;
  source: "finished" | "table" | "book" | "search";
  /** The 95% margin of an estimate from a book of rollouts. */
  margin?: number;
}

/** A move that the rules allow. */
export interface LegalMove {
  /** Such as "1x4". */
  move: string;
  /** The position that it leads to. */
  after: string;
}

/** The moves of one throw, from the lowest square up. */
export interface LegalThrow {
  throw: number;
  odds: number;
  moves: LegalMove[];
}

/** A move, with the mover's chance after it. */
export interface Move extends Value, LegalMove {
  /** The distance from the best move. */
  loss: number;
}

/** The moves of one throw, best first. */
export interface Throw {
  throw: number;
  odds: number;
  moves: Move[];
}

/** A position's value before the throw, and its moves. */
export interface Analysis extends Value {
  rules: string;
  position: string;
  /** Absent once the game is over, and in Mehen. */
  throws?: Throw[];
  /** In Mehen, the odds with which to hide 1, 2, … marbles. */
  hide?: number[];
  guess?: number[];
  /** How many throws a search looked ahead. */
  depth?: number;
  nodes?: number;
  /** "general", if the estimates come from the network that learnt many rule sets. */
  network?: string;
}

/**
 * An opponent with settings of its own, which answers in the order asked. A position is the cones' squares,
 * the spools', and who throws: "20,24,26/22,25 s". Every method but `ask` rejects bad input with a SenetError.
 */
export interface Engine {
  /** The position that a game starts from. */
  start(): Promise<string>;
  /** Every throw with its legal moves, or none if the game is over. It runs no search. */
  moves(position: string): Promise<LegalThrow[]>;
  /** The move for a throw: "9-11", "1x4", "28-off" or "pass". In Mehen it is a number of marbles. */
  best(position: string, thrown: number | "hide" | "guess"): Promise<string>;
  /** The thrower's chance, and the moves of every throw. */
  analyze(position: string): Promise<Analysis>;
  /** The position after a turn such as "3:1x4". */
  after(position: string, turn: string): Promise<string>;
  /** The index of the position that is best for "c" or "s", among the results of your own moves. */
  pick(side: string, positions: readonly string[]): Promise<number>;
  /** What `pick` goes by: how good each position is for "c" or "s", from 0 to 1. */
  scores(side: string, positions: readonly string[]): Promise<number[]>;
  /** The engine's release. */
  version(): Promise<string>;
  /** The reply to a line of the protocol, which may be "error CAUSE". */
  ask(line: string): Promise<string>;
  /** Releases the engine's memory and its worker. Requests that are waiting, and later ones, are refused. */
  close(): void;
}

/** The engine refused a request, or could not load a file. The message names the cause. */
export class SenetError extends Error {}

/** Loads the engine, and the one network that the rules need. */
export function open(options?: Options): Promise<Engine>;

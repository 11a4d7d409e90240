// What the server sends. The Go packages scene, engine, lobby, opening and review
// say what each field means.

/** @typedef {0 | 1} Side */
/** @typedef {{throw: number, marked: number}} Sticks */
/** @typedef {{action: string, from: number, to: number, reason?: string}} Choice */
/** @typedef {{side: Side, path: number[]}} Slide */

/**
 * @typedef {object} Scene
 * @property {string} rules
 * @property {string} position
 * @property {Side} turn
 * @property {'throw' | 'move' | 'hide' | 'guess' | 'over'} step
 * @property {Side} actor
 * @property {number[][]} pieces
 * @property {number[]} tray
 * @property {Sticks} [sticks]
 * @property {Choice[]} choices
 * @property {string} [result]
 * @property {number} score
 */

/** @typedef {{turn: string, side: Side, sticks?: Sticks, event?: string, says: string, reason?: string, slides: Slide[]}} Played */
/** @typedef {{played: Played, scene: Scene}} Turn a turn, and the scene after it */
/** @typedef {{games: number, record: string, start: Scene, turns: Turn[]}} Replay */

/** @typedef {{square: number, sign: string, name: string, meaning: string}} Mark */
/** @typedef {{title: string, origin: string, rules: {title: string, text: string}[], marks: Mark[]}} Guide */

/**
 * @typedef {object} Setting
 * @property {string} rules
 * @property {string} game
 * @property {string[]} sides
 * @property {number} slots
 * @property {number[]} safe
 * @property {Guide} guide
 * @property {Scene} start
 */

/** @typedef {{win: number, exact: boolean, source: string, margin?: number}} Value */
/** @typedef {Value & {move: string, after: string, loss: number}} RankedMove */
/** @typedef {{throw: number, odds: number, moves: RankedMove[]}} RankedThrow */
/** @typedef {Value & {position: string, throws?: RankedThrow[], hide?: number[], guess?: number[], depth?: number}} Analysis */

/**
 * @typedef {object} TableNews
 * @property {'table'} type
 * @property {string} code
 * @property {number} game
 * @property {number} at
 * @property {Side} you
 * @property {{name: string, seated: boolean, present: boolean, rematch: boolean}[]} players
 * @property {Scene} scene
 * @property {Played[]} played
 * @property {{yours: boolean, text: string}[]} [chat]
 * @property {number} [hidden]
 * @property {string} [record]
 */

/** @typedef {{x: number, y: number}} Point */

/**
 * How a board lies on the screen.
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number} size of a piece, and of what can be clicked
 * @property {SVGElement} art
 * @property {(square: number, side?: Side) => Point} centre of a square, or of a side's place on it
 */

/** @typedef {(params: URLSearchParams, signal: AbortSignal) => Promise<void>} View signal aborts when the view is left */

export {};

// What the server sends. The Go packages scene, engine, lobby, opening and review
// say what each field means.

/** @typedef {0 | 1} Side */
/** @typedef {{throw: number, marked: number}} Sticks */
/** @typedef {{action: string, from: number, to: number, reason?: string, stays?: number}} Choice */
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
 * @property {string} [forced]
 * @property {{square: number, why: string}[]} [stuck]
 * @property {string} [result]
 * @property {number} score
 * @property {number[]} [points]
 * @property {string} [ending]
 */

/** @typedef {{turn: string, side: Side, sticks?: Sticks, event?: string, says: string, reason?: string, slides: Slide[], idle?: boolean, why?: string, again?: boolean, lucky?: boolean}} Played */
/** @typedef {{played: Played, scene: Scene}} Turn a turn, and the scene after it */
/** @typedef {{start: Scene, turns: Turn[], end: Scene}} Replay */

/** @typedef {{square: number, sign: string, name: string, meaning: string}} Mark */
/** @typedef {{option: string, question: string, answer: string, standard: string}} Difference */
/** @typedef {{title: string, label: string, about: string}} Heading */
/** @typedef {Heading & {origin: string, rules: {title: string, text: string}[], marks: Mark[], differences: Difference[], changes: Difference[]}} Guide */

/**
 * @typedef {object} Setting
 * @property {string} rules
 * @property {string} short
 * @property {string} game
 * @property {string[]} sides
 * @property {number} slots
 * @property {boolean} scored
 * @property {number[]} squares
 * @property {number[]} safe
 * @property {number[]} lucky
 * @property {'sticks' | 'die' | 'lots' | ''} lots
 * @property {number} total
 * @property {number} exit
 * @property {Guide} guide
 * @property {Scene} start
 * @property {string[]} files
 */

/**
 * @typedef {object} Question
 * @property {string} name
 * @property {string} group
 * @property {string} text
 * @property {boolean} moot
 * @property {{spelling: string, meaning: string, chosen: boolean}[]} choices
 * @property {{number: number, ticked: boolean, moot: boolean}[]} boxes
 * @property {{name: string, each: number[]}} [weights]
 */

/** @typedef {Heading & {name: string, rules: string, origin: string}} Named */
/** @typedef {{setting: Setting, names: Named[], questions: Question[]}} Form */

/** @typedef {{win: number, exact: boolean, source: string, margin?: number}} Value */
/** @typedef {Value & {move: string, after: string, loss: number}} RankedMove */
/** @typedef {{throw: number, odds: number, moves: RankedMove[]}} RankedThrow */
/** @typedef {Value & {position: string, throws?: RankedThrow[], hide?: number[], guess?: number[], depth?: number, network?: string}} Analysis */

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
 * @property {number} said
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

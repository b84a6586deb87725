/**
 * The shapes of the data that `page/data.rs` writes. This file is only for the type checker.
 *
 * @typedef {object} Move
 * @property {number | null} tentative
 * @property {number | null} landing
 * @property {number[]} via The start of each connection taken.
 * @property {number} deed An index into `Data.deeds`.
 * @property {number} actor
 * @property {number} from
 * @property {number[]} faces
 * @property {number} roll
 * @property {number} to
 * @property {number | null} next Null after a win.
 * @property {number} close An index into `Data.closes`.
 * @property {{ likely: Record<number, string>, other: string }} [misses] Only for practice.
 * @property {number} [streak] Only in a live game: the actor's streak after this roll.
 * @property {number} [began] Only in a live game: where the actor began this turn.
 *
 * @typedef {[number | null, number | null, number[], number | "from" | "began", boolean, number]} Effect
 * A move's `tentative`, `landing`, `via` and `to`, whether it wins, and its `deed`.
 *
 * @typedef {object} Scenario
 * @property {string} id
 * @property {number[]} start
 * @property {number} first
 * @property {string} opening
 * @property {Move[]} moves
 *
 * @typedef {Scenario & { names: string[], extend?: () => void }} Play
 * What is being played. A live game can `extend` its moves by one.
 *
 * @typedef {object} Live The move table. Now and then a number in a long list is in quotes.
 * @property {(number | string)[]} faces
 * @property {number} dice
 * @property {number} start
 * @property {Record<string, number>} columns
 * @property {Effect[]} effects
 * @property {(number | string)[][]} moves By square and column: an index into `effects`.
 * @property {{ streak: number, close: number, effect?: number }[][]} turns By streak and column.
 * @property {number} win
 *
 * @typedef {object} Data
 * @property {string[]} names
 * @property {Scenario[]} scenarios
 * @property {Live} live Only where the page has a live game.
 * @property {{ status: string, tentative: string, connection: string }[]} deeds
 * @property {{ status: string, roll: string }[]} closes
 * @property {Record<string, string>} words
 * @property {string[]} pips
 * @property {Record<number, number[][]>} crowds
 * @property {Record<number, number[][]>} waiting
 *
 * @typedef {object} Change
 * @property {"open" | "roll" | "back"} cause
 * @property {string} status A view may reword it before it is shown.
 */

export {};

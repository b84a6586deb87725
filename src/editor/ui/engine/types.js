// The types that the script adds to those of api.d.ts, which is generated from the engine's.
/** @import { CardView, GameView, Refused, Reply, Request } from "./api.js" */

/**
 * What a request of one kind must say.
 * @template {Request["ask"]} Kind
 * @typedef {Omit<Extract<Request, { ask: Kind }>, "ask">} Details
 */

/**
 * The reply to a request of one kind, with the file that comes with it.
 * @template {Request["ask"]} Kind
 * @typedef {(Extract<Reply, { ask: Kind }> & { file: ArrayBuffer }) | Refused} ReplyTo
 */

/**
 * The parts of a game file that the script names. Plain controls reach the others by their paths.
 * @typedef {object} GameFile
 * @property {string} title
 * @property {string} language
 * @property {string[]} players
 * @property {{ rows: number, columns: number, squares?: Record<number, { picture?: string }> }} board
 * @property {{ picture?: string }[]} [questions]
 * @property {{ colors?: string[], logo?: string }} [look]
 * @property {{ dice_per_roll: number }} rules
 */

/**
 * The engine's view of a game, with all its cards, and with its file parsed.
 * @typedef {Omit<GameView, "deck"> & { deck: CardView[], file: GameFile }} View
 */

export {};

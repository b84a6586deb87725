/**
 * The shapes of the data that `page/data` writes, and of the player's state. This file is only for the type checker.
 *
 * @typedef {object} Move
 * @property {number} actor
 * @property {number} from
 * @property {number[]} faces
 * @property {number} roll
 * @property {number | null} tentative
 * @property {number | null} landing
 * @property {number[]} via The start of each connection taken.
 * @property {number} to
 * @property {number} telling An index into `Data.tellings`.
 * @property {number | null} next Null after a win.
 * @property {number} turn An index into `Data.turnWords`.
 * @property {{ likely: Record<number, number>, other: number }} [misses] For practice: indices into `Data.reasons`.
 * @property {number} [streak] In a live game: the actor's streak after this roll.
 * @property {number} [began] In a live game: where the actor began this turn.
 *
 * @typedef {object} Telling How to say and show what a roll did to the token.
 * @property {string} status
 * @property {string} tentative
 * @property {string} connection
 * @property {string} kind
 * @property {boolean} [overshoots]
 * @property {number} [turnsOn] Where the token turns round, on its way to the landing.
 *
 * @typedef {[number | null, number | null, number[], number | "from" | "began", boolean, number]} Effect
 * A move's `tentative`, `landing`, `via` and `to`, whether it wins, and its `telling`.
 *
 * @typedef {object} Scenario
 * @property {string} id
 * @property {number[]} start
 * @property {number} first
 * @property {string} opening
 * @property {Move[]} moves
 *
 * @typedef {object} Playing
 * @property {string[]} names
 * @property {number} step The cursor: how many moves the page shows the result of.
 * @property {number} rows How many moves the history lists. It is more than `step` while looking back.
 * @property {number} [readingTime] How many milliseconds the card's words need.
 * @property {(isFresh: boolean) => void} [extend] A live game finds its next move.
 * @property {() => void} [restart] A live game begins again.
 * @property {() => void} [undo] A live game gives way to the one that it replaced.
 *
 * @typedef {Scenario & Playing} Play
 * @typedef {Play & { computers: Set<number>, earlier?: LiveGame }} LiveGame
 *
 * @typedef {object} Live The move table. Now and then a number in a long list is in quotes.
 * @property {string} key
 * @property {(number | string)[]} faces
 * @property {number} dice
 * @property {number} start
 * @property {Record<string, number>} columns
 * @property {Effect[]} effects
 * @property {(number | string)[][]} moves By square and column: an index into `effects`.
 * @property {{ streak: number, words: number, effect?: number }[][]} turns By streak and column.
 * @property {number} win
 * @property {(number | string)[]} traps
 * @property {string[]} headings
 *
 * @typedef {object} Data
 * @property {string[]} names
 * @property {Scenario[]} scenarios
 * @property {Live} live Only where the page has a live game.
 * @property {Telling[]} tellings
 * @property {{ status: string, roll: string }[]} turnWords
 * @property {string[]} reasons Only where the page offers practice.
 * @property {Record<string, string>} words
 * @property {string[]} pips
 * @property {Record<number, number[][]>} crowds
 * @property {Record<number, number[][]>} waiting
 *
 * @typedef {object} Change
 * @property {"open" | "roll" | "back" | "look"} cause
 * @property {string[]} status Its sentences. A view may add its own.
 * @property {string} [mark] Whether a guess was right or wrong.
 */

export {};

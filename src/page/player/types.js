/**
 * The shapes of the data that `page/data` writes, and of the player's state. This file is only for the type checker.
 *
 * @typedef {{ walk: number } | { ride: number } | { leap: number }} Leg A stretch of a token's way, and where it ends.
 *
 * @typedef {object} Shown What a roll did to the token.
 * @property {number | null} tentative
 * @property {number | null} landing
 * @property {"right" | "wrong"} [answer] Only if it asks.
 * @property {number[]} via The start of each connection taken.
 * @property {Leg[]} path To the landing.
 * @property {Leg[]} onward From there. The token then goes straight to where it ends, if it is not there yet.
 * @property {number} telling An index into `Data.tellings`.
 *
 * @typedef {object} Played
 * @property {number} actor
 * @property {number} from
 * @property {number[]} faces
 * @property {number} roll
 * @property {number} to
 * @property {number | null} next Null after a win.
 * @property {number[]} [skipped] The seats whose turns are passed over before that.
 * @property {number[]} [missing] The seats that then still have a turn to miss.
 * @property {number} turn An index into `Data.turnWords`.
 * @property {{ prompt: number, likely: Record<number, number>, other: number }} [misses] For practice: indices into `Data.reasons`.
 * @property {number} [streak] In a live game: the next roll's row of `Live.turns`.
 * @property {number} [row] In a live game: the next roll's row of `Live.handovers`.
 * @property {Asked} [asked] What a person was asked on its landing.
 * @property {boolean} [isOpen] Whether this is only the first half of a move, which waits there for the answer.
 *
 * @typedef {Shown & Played} Move
 *
 * @typedef {object} Question
 * @property {number} number
 * @property {number} [square] Unless it is a card of the deck.
 * @property {string} text
 * @property {HTMLElement[]} drawings What is shown before the text.
 * @property {string} [answer]
 * @property {string[]} also
 * @property {string[]} choices
 *
 * @typedef {{ question: Question, order: string[], response: string }} Asked `order` is its choices, shuffled.
 *
 * @typedef {object} Telling How to say and show what a roll did to the token.
 * @property {string} status
 * @property {string} tentative
 * @property {string} connection
 * @property {string} kind
 * @property {boolean} [overshoots]
 * @property {string} [asking] What is said while the token waits for the answer.
 *
 * @typedef {Shown & { to: number | { back: number }, turn?: Turn, wrong?: number }} Effect
 * `back` names where the token stood that many moves ago. `turn` takes the place of the one that the dice give, and
 * `wrong` is the effect that a wrong answer has instead.
 *
 * @typedef {{ streak: number, words: number, handover: number | null, effect?: number }} Turn
 * `handover` is a column of `Live.handovers`, or null for a win. `effect` takes the place of the one in `Live.moves`.
 *
 * @typedef {{ next: number, row: number, skipped?: number[], missing?: number[] }} Handover
 * Its seats are counted on from that of the player who rolled.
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
 * @property {() => boolean} [takeBackPart] A live game takes back less than the whole last move, if it can.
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
 * @property {Record<string, number | undefined>} columns By the faces, as a link writes them.
 * @property {(number | string)[]} rolls By column.
 * @property {Effect[]} effects
 * @property {(number | string)[][]} moves By square and column: an index into `effects`.
 * @property {Turn[][]} turns By streak and column.
 * @property {Record<number, Handover[][]>} handovers By the number of players, and then by row and column.
 * @property {(number | string)[][]} traps By streak: the squares from which no token can finish.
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
 * @property {Record<number, number[][][] | undefined>} [aside] By square, and then from one token up.
 * @property {Record<number, number[][]>} waiting
 *
 * @typedef {object} Change
 * @property {"open" | "roll" | "back" | "look"} cause
 * @property {Move} [rest] The second half of the move, if the first was shown before.
 * @property {string[]} status Its sentences. A view may add its own.
 * @property {string} [mark] Whether a guess was right or wrong.
 */

export {};

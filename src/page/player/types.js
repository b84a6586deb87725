/**
 * The shapes of the data that `page/data.rs` writes, and of the player's state. This file is only for the type checker.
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
 * @property {number} [stage] In a live game: the next roll's row of `Live.turns`.
 * @property {number} [row] In a live game: the next roll's row of `Live.handovers`.
 * @property {Asked} [asked] What a person was asked on its landing.
 * @property {boolean} [follows] Whether the same press played the move before it, as in a round.
 * @property {(boolean | null)[]} [late] Of a win in a round: by seat, the marks of those whose turn never came.
 * @property {boolean} [isOpen] Whether this is only the first half of a move, which waits there for the answer.
 *
 * @typedef {Shown & Played} Move
 *
 * @typedef {object} Card
 * @property {string} id Its identity, by which records name it.
 * @property {number} number From 0: the deck's cards, and then the squares' own.
 * @property {number} [square] Unless it is a card of the deck.
 * @property {string} text
 * @property {{ id: string, width: number, height: number }} [picture]
 * @property {string} [answer]
 * @property {string[]} [also]
 * @property {boolean} [exact]
 * @property {number} [within]
 * @property {string[]} [choices]
 * @property {number[][]} [groups] Indices into `choices`. The groups are shown in order, and each is shuffled.
 * @property {string[]} [labels] By place, where its choices have any.
 * @property {string} [explanation]
 * @property {string[]} [languages] That of its text, and that of its answer.
 *
 * @typedef {object} Quiz
 * @property {Card[]} cards
 * @property {number} rightPercent
 * @property {boolean} isJudged
 * @property {number} timer In seconds. Only where the page has a countdown.
 * @property {[text: string, plain: string][]} formulas Only where a card has one.
 * @property {Record<string, { wanted: string, keys: string[] }>} keyboards By language, where the deck names any.
 *
 * @typedef {{ kind: "throw", faces: number[], follows?: boolean }} Throw
 * @typedef {{ kind: "deal", card: string, round: number }} Deal `round` counts the times through the deck.
 * @typedef {{ kind: "near miss", tried: string }} NearMiss
 * @typedef {{ kind: "response", response: string, isRight: boolean }} Reply What was typed or chosen, and its mark.
 * @typedef {{ kind: "judgement", isRight: boolean }} Judgement Of a spoken answer, or of the computer's.
 * @typedef {{ kind: "late marks", late: (boolean | null)[] }} LateMarks
 * @typedef {Throw | Deal | NearMiss | Reply | Judgement | LateMarks} PlayEvent
 *
 * @typedef {{ card: string, round: number, tried?: string, response?: string }} Asked
 *
 * @typedef {{ seat: number, isRight: boolean, card?: string, response?: string }} Answer One that counts.
 *
 * @typedef {object} Telling How to say and show what a roll did to the token.
 * @property {string} status
 * @property {string} tentative
 * @property {string} connection
 * @property {string} kind
 * @property {boolean} [overshoots]
 * @property {string} [asking] What is said while the token waits for the answer.
 *
 * @typedef {Partial<Shown> & Pick<Shown, "landing" | "telling">} Brief It leaves out what a plain walk has.
 * @typedef {Brief & { to: number | { back: number }, turn?: Turn, wrong?: number }} Effect
 * `back` names where the token stood that many moves ago. `turn` takes the place of the one that the dice give, and
 * `wrong` is the effect that a wrong answer has instead.
 *
 * @typedef {{ stage: number, words: number, handover: number | null, effect?: number, wrong?: number }} Turn
 * `handover` is a column of `Live.handovers`, or null for a win. `effect` takes the place of the one in `Live.moves`.
 * Where the turn begins with a question, `wrong` is the effect of a wrong answer.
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
 * @property {LiveControls} [live]
 *
 * @typedef {object} LiveControls What the buttons do to a live game's record.
 * @property {() => void} roll Lists the next move, and throws for it if the record has none.
 * @property {() => void} takeBack Lists one move less, or reopens the last one's question.
 * @property {() => boolean} forward Plays again what Back took back, if anything.
 * @property {() => void} restart
 * @property {() => boolean} undo Returns to the game that this one replaced, if any.
 *
 * @typedef {Scenario & Playing} Play
 *
 * @typedef {object} Recorded
 * @property {PlayEvent[]} events Nothing is ever taken out of them.
 * @property {number} cursor How many of them are in force. Those give `moves` and `rows`.
 * @property {Set<number>} computers
 * @property {string[]} figures By seat: what its token shows, where that is not its letter.
 * @property {boolean} [isEnded] Whether it was stopped before any win.
 * @property {LiveGame} [earlier]
 *
 * @typedef {Play & Recorded} LiveGame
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
 * @property {Turn[][]} turns By stage and column.
 * @property {Record<number, Handover[][]>} handovers By the number of players, and then by row and column.
 * @property {(number | string)[][]} traps By stage: the squares from which no token can finish.
 * @property {string[]} headings
 *
 * @typedef {object} Data
 * @property {string[]} names
 * @property {Scenario[]} scenarios
 * @property {Live} live Only where the page has a live game.
 * @property {Quiz} quiz Only where the page asks questions.
 * @property {Telling[]} tellings
 * @property {{ status: string, roll: string }[]} turnWords
 * @property {string[]} reasons Only where the page offers practice.
 * @property {Record<string, string>} words
 * @property {string[]} pips
 * @property {Record<number, number[][]>} crowds
 * @property {Record<number, number[][][] | undefined>} [aside] By square, and then from one token up.
 * @property {Record<number, number[][]>} waiting
 *
 * @typedef {object} Status Its sentences, in the order in which they are said. A view may set any of them.
 * @property {string} verdict
 * @property {string} news
 * @property {string} looking
 * @property {string} move
 * @property {string} correction
 * @property {string[]} skipped
 * @property {string} turn
 * @property {string[]} advice
 *
 * @typedef {object} Change
 * @property {"open" | "roll" | "back" | "look"} cause
 * @property {Move} [rest] The second half of the move, if the first was shown before.
 * @property {Status} status
 * @property {string} [mark] Whether a guess was right or wrong.
 */

export {};

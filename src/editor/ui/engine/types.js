// What the engine is asked, and what it replies. The same shapes are in request.rs, change.rs and view.rs.

/** @typedef {{ kind: string } & Record<string, unknown>} Change */

/** @typedef {{ value: string, label: string }} Choice */

/**
 * @typedef {object} Vocabulary
 * @property {string} language
 * @property {"ltr" | "rtl"} direction
 * @property {Record<string, string>} words Each message, with `{slots}` for its values.
 * @property {Choice[]} languages
 * @property {Choice[]} events
 * @property {Choice[]} playerCounts
 * @property {Choice[]} sheets The ways to tile a poster.
 * @property {number} [gameLimit] The most bytes that a game file may have, with its pictures.
 * @property {Record<string, number>} pictureLimits
 */

/** @typedef {{ kind: "climb" | "slide", from: number, to: number, label: string }} Connection */

/**
 * @typedef {object} Scenario
 * @property {string} id
 * @property {string} name
 * @property {string} note
 * @property {string} rolls
 * @property {string[]} shows
 * @property {string} first
 * @property {string[]} start
 * @property {{ text: string, shows: string }[]} moves
 */

/** @typedef {{ label: string, change: Change }} Offer */

/** @typedef {{ text: string, offer: Offer }} Proposal */

/**
 * @typedef {object} CardFields As in card_form.rs.
 * @property {string} text
 * @property {string} answer
 * @property {string} wrong
 * @property {string} also
 * @property {string} explanation
 * @property {boolean} exact
 * @property {string} within
 * @property {boolean} keepsOrder
 * @property {string} place
 */

/** @typedef {{ fields: CardFields, picture?: string, isUnfinished: boolean, places: Choice[] }} Card */

/** @typedef {{ on: "square" | "card", at: number }} CardAt */

/** @typedef {{ place: string, text: string, offer: Offer | null }} Warning */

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
 * @typedef {object} View
 * @property {string} game The tidy game file, with a stand-in for each picture. There is no other state.
 * @property {GameFile} file The same, parsed.
 * @property {string} fileName What that file is saved as.
 * @property {string} play Changes only when the way that the game plays does.
 * @property {string} board SVG.
 * @property {boolean} scrolls
 * @property {Connection[]} connections
 * @property {Record<number, Card>} words
 * @property {Record<number, { kind: string, steps: number, label: string }>} actions
 * @property {{ each: Record<number, Proposal>, all: Proposal | null }} idleWords Those that name an action.
 * @property {Card[]} deck
 * @property {boolean} asks Whether any landing does.
 * @property {Record<string, string | number>} unwritten By path, the settings that the file may leave out.
 * @property {string} faces
 * @property {Choice[]} rollAgain
 * @property {Choice[]} enterOn
 * @property {Scenario[]} scenarios
 * @property {Warning[]} warnings
 * @property {boolean} spoilt Whether a scenario needs mending.
 */

/**
 * @typedef {object} SourceRow A row of her sheet, or a line of her text.
 * @property {number} number
 * @property {({ text: string, role: string | null } | null)[]} cells By column.
 * @property {{ text: string, isError: boolean }[]} remarks
 */

/**
 * @typedef {object} Made A card, an item or a square.
 * @property {number | null} number
 * @property {string} effect
 * @property {string} text
 * @property {string[]} right
 * @property {string[]} wrong
 * @property {string} explanation
 * @property {string | null} picture
 */

/**
 * @typedef {object} Understood
 * @property {string | null} shape
 * @property {boolean} isSound Whether it can be accepted.
 * @property {string} language That of a new game.
 * @property {SourceRow[]} rows
 * @property {boolean} hasHeader
 * @property {{ letter: string, meaning: string }[]} columns Only a sheet has any.
 * @property {Choice[]} meanings What a column can be.
 * @property {string} summary
 * @property {Made[]} cards
 * @property {string[]} problems Those that belong to no row.
 * @property {string[]} notes
 * @property {string | null} covers Says that it would replace words.
 */

/** @typedef {{ reasons: string[], offer?: Offer | null }} Refusal */

/**
 * @typedef {object} Replies
 * @property {Vocabulary} vocabulary
 * @property {{ presets: { name: string, title: string, about: string, figure: string }[] }} presets
 * @property {Shown} preset
 * @property {{ themes: { name: string, figure: string }[] }} themes
 * @property {{ standIn?: string, kind?: "svg" | "heic" | "huge" | "damaged" | "other" }} picture
 * @property {{ understood: Understood | null } | { wanted: string[], needsAll: boolean }} understand
 * @property {Shown} open
 * @property {Shown} add
 * @property {Shown} view
 * @property {Shown} change
 * @property {{ turns: number | null, minutes: number | null, headline: string, asked: string, detail: string }} length
 * @property {{ name: string, mediaType: string, notes: string[], file: ArrayBuffer }} export
 */

/** @typedef {{ view: View, notes: string[], undone: Refusal | null, suggestion: Refusal | null }} Shown */

export {};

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
 */

/** @typedef {{ kind: "climb" | "slide", from: number, to: number, label: string }} Connection */

/**
 * @typedef {object} Scenario
 * @property {string} name
 * @property {string} note
 * @property {string} rolls
 * @property {string[]} shows
 * @property {string} first
 * @property {string[]} start
 * @property {{ text: string, shows: string }[]} moves
 */

/** @typedef {{ place: string, text: string }} Warning */

/**
 * @typedef {object} View
 * @property {string} game The tidy game file, which is all the state that there is.
 * @property {string} fileName What that file is saved as.
 * @property {string} play Changes only when the way that the game plays does.
 * @property {string} board SVG.
 * @property {boolean} scrolls
 * @property {Connection[]} connections
 * @property {Record<number, { text: string, answer: string }>} words
 * @property {Record<string, string>} settings
 * @property {Choice[]} rollAgain
 * @property {Choice[]} enterOn
 * @property {string[]} players
 * @property {Scenario[]} scenarios
 * @property {Warning[]} warnings
 * @property {boolean} spoilt Whether a scenario needs mending.
 */

/** @typedef {{ reasons: string[], offer?: { label: string, change: Change } | null }} Refusal */

/**
 * @typedef {object} Replies
 * @property {Vocabulary} vocabulary
 * @property {{ presets: { name: string, title: string, about: string, figure: string }[] }} presets
 * @property {Shown} preset
 * @property {Shown} open
 * @property {Shown} view
 * @property {Shown} change
 * @property {{ turns: number | null, minutes: number | null, headline: string, detail: string }} length
 * @property {{ name: string, mediaType: string, notes: string[], file: ArrayBuffer }} export
 */

/** @typedef {{ view: View, notes: string[], undone: Refusal | null, suggestion: Refusal | null }} Shown */

export {};

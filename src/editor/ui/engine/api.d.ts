// Generated from the types in src/editor/api by `cargo test --lib editor`. Do not edit.
// biome-ignore-all format: it is generated.

/**
 * Offers to make squares do what their words say.
 */
export type ActionOffers = { each: { [key in number]: Proposal }, all: Proposal | null, };

/**
 * A square's action, as its menu and the field beside it hold it.
 */
export type ActionView = {
/**
 * `on`, `back` or a game file's word.
 */
kind: string, steps: number, label: string, };

/**
 * Where a card is: on a square, or at an index of the deck.
 */
export type CardAt = { "on": "square", "at": number } | { "on": "card", "at": number };

/**
 * All the fields, which travel together. The choices are the answer and the wrong ones, so it is always among them.
 */
export type CardForm = { text: string, answer: string,
/**
 * The wrong choices, one on each line.
 */
wrong: string,
/**
 * Other accepted answers, one on each line.
 */
also: string,
/**
 * The same, for the card backwards.
 */
alsoBackwards: string, explanation: string, exact: boolean, within: string, keepsOrder: boolean,
/**
 * How many wrong choices come before the answer. It is empty for the usual place.
 */
place: string, };

/**
 * The form's fields, and all else that is shown with them.
 */
export type CardView = { fields: CardForm,
/**
 * Its stand-in.
 */
picture: string | null, isUnfinished: boolean,
/**
 * Where the answer may stand among the choices.
 */
places: Array<Choice>, formulas: Formulas | null, };

export type Cell = { text: string, role: string | null, };

export type Change = { "kind": "set", path: string, value: unknown, } | { "kind": "number", path: string, value: string, range?: [number, number], } | { "kind": "connect", from: number, to: number, } | { "kind": "move-end", start: number, from: number, to: number, } | { "kind": "move-whole", start: number, from: number, to: number, } | { "kind": "disconnect", start: number, } | { "kind": "write", card: CardAt, form: CardForm, } | { "kind": "act", square: number, action: string, steps: string, } | { "kind": "move-card", card: number, place: string, } | { "kind": "remove-card", card: number, } | { "kind": "deck" } & DeckForm | { "kind": "accept", card: string, response: string, } | { "kind": "clear-words" } | { "kind": "add-pictures", holder: Holder, pictures: Array<NamedPicture>, isBatch: boolean, } | { "kind": "remove-picture", holder: Holder, } | { "kind": "clear-pictures" } | { "kind": "language", value: string, } | { "kind": "faces", value: string, } | { "kind": "roll-again", value: Array<string>, } | { "kind": "resize", rows: string, columns: string, } | { "kind": "players", count: number, } | { "kind": "rename", seat: number, name: string, } | { "kind": "design" } & DesignGoal | { "kind": "add-scenario" } | { "kind": "remove-scenarios", indices: Array<number>, } | { "kind": "scenario", index: number, } & ({ "part": "rolls", "value": string } | { "part": "first", "value": number } | { "part": "start", "value": [number, string] } | { "part": "show", "value": string } | { "part": "unshow", "value": number }) | { "kind": "repair" } | { "kind": "mending", change: Change, } | { "kind": "fix",
/**
 * The script only hands it back.
 */
fix: unknown, after: Change | null, };

/**
 * An option in a menu.
 */
export type Choice = { value: string, label: string, };

export type Column = { letter: string, meaning: string, };

export type ConnectionView = { kind: "climb" | "slide", from: number, to: number, label: string, };

/**
 * What is made of a list of words.
 */
export type DeckForm = { bothWays: boolean, choices: number | null,
/**
 * That of the questions and that of the answers. Either is empty if it is not said.
 */
languages: [string, string], };

/**
 * What to lay out. Whatever is left out or empty stays as it is.
 */
export type DesignGoal = { minutes?: string, size?: [number, number], ladders: string, snakes: string, seed: number, };

/**
 * Describes the file that comes with the reply.
 */
export type Exported = { name: string, mediaType: string, notes: Array<string>, };

/**
 * For a card that has any.
 */
export type Formulas = {
/**
 * The card as players will see it, as HTML.
 */
preview: string,
/**
 * The plain form of each text that has a formula.
 */
plain: { [key in string]: string }, };

export type GameView = {
/**
 * The tidy game file, with a stand-in for each picture. There is no other state.
 */
game: string,
/**
 * What that file is saved as.
 */
fileName: string,
/**
 * Changes only when the way that the game plays does.
 */
play: string,
/**
 * SVG.
 */
board: string, scrolls: boolean, connections: Array<ConnectionView>, words: { [key in number]: CardView }, actions: { [key in number]: ActionView }, idleWords: ActionOffers,
/**
 * After a change, a card that is as it was, and in the same place, is left out.
 */
deck: Array<CardView | null>, deckForm: DeckForm,
/**
 * Whether any landing asks a question.
 */
asks: boolean,
/**
 * By path, the settings that the file may leave out.
 */
unwritten: Record<string, string | number | boolean>, faces: string, rollAgain: Array<Choice>, enterOn: Array<Choice>, scenarios: Array<ScenarioView>, warnings: Array<Warning>,
/**
 * Whether a scenario needs repair.
 */
spoilt: boolean, };

/**
 * A question that homework marks.
 */
export type GradedCard = { id: string,
/**
 * From 1, as on the printed cards.
 */
number: number, text: string,
/**
 * Its text as HTML.
 */
markup: string,
/**
 * Its stand-in.
 */
picture?: string, answer: string, also: Array<string>, choices: Array<string>, exact: boolean, within?: number,
/**
 * That of its answer.
 */
language: string,
/**
 * The plain form of each text that has a formula.
 */
plain: { [key in string]: string }, };

/**
 * What a picture is for. With no number, it takes the first square that has none, or makes a new card.
 */
export type Holder = { "on": "square", at?: number, } | { "on": "card", at?: number, } | { "on": "logo" };

export type ImportPreview = { shape: string | null,
/**
 * Whether it can be accepted.
 */
isSound: boolean,
/**
 * Whether every card is a text with its answer, as those of two columns are.
 */
isPairs: boolean,
/**
 * The language that a new game would have.
 */
language: string, rows: Array<Row>, hasHeader: boolean,
/**
 * Only a sheet has any.
 */
columns: Array<Column>, meanings: Array<Meaning>, summary: string, cards: Array<PreviewItem>,
/**
 * The faults that belong to no row.
 */
problems: Array<string>, notes: Array<string>,
/**
 * A warning that it would replace words.
 */
covers: string | null, };

/**
 * What the engine makes of a picture file.
 */
export type Inspection = { standIn: string,
/**
 * The address of that stand-in.
 */
pictures: { [key in string]: string }, } | { kind: Obstacle, };

/**
 * How long a game takes.
 */
export type LengthView = { turns: number | null, minutes: number | null, headline: string,
/**
 * How many questions it asks, or that the deck is too short.
 */
asked: string, detail: string, };

/**
 * An option in a column's menu.
 */
export type Meaning = { value: string, label: string, };

export type MoveView = { text: string, shows: string, };

export type NamedPicture = {
/**
 * The name of its file.
 */
name: string, standIn: string, };

/**
 * Which facts are wanted. `range` holds the numbers that are multiplied, added or taken away.
 */
export type NumberFacts = { tables: Array<number>,
/**
 * The totals that two numbers make.
 */
bonds: Array<number>, operations: Array<Operation>, range: [number, number], };

/**
 * Why a page cannot hold a file as it is. The browser may be able to convert it.
 */
export type Obstacle = "heic" | "svg" | "huge" | "damaged" | "other";

/**
 * A button, with a change that would do what was asked.
 */
export type Offer = { label: string, change: Change, };

export type Operation = "times" | "divide" | "plus" | "minus";

export type PictureLimits = { longestSide: number, mostBytes: number, largestFile: number, mostPixels: number, };

/**
 * A game to start from.
 */
export type PresetView = { name: string, title: string, about: string,
/**
 * SVG.
 */
figure: string, };

/**
 * A card, an item or a square that the import makes.
 */
export type PreviewItem = { number: number | null, effect: string, text: string, right: Array<string>, wrong: Array<string>, explanation: string, picture: string | null, };

/**
 * An offer, with its reason.
 */
export type Proposal = { text: string, offer: Offer, };

/**
 * What came of reading a file.
 */
export type Reading = { wanted: Array<string>,
/**
 * A game file needs them all. A sheet only loses the cards that lack theirs.
 */
needsAll: boolean, } | {
/**
 * A game file or a page is opened as it is, and has no preview.
 */
understood: ImportPreview | null,
/**
 * The address of each new stand-in.
 */
pictures: { [key in string]: string }, };

/**
 * Why nothing was changed.
 */
export type Refusal = { reasons: Array<string>, offer?: Offer | null, };

/**
 * The reply to any request that fails.
 */
export type Refused = { refusal: Refusal, };

/**
 * A fault in a row.
 */
export type Remark = { text: string, isError: boolean, };

/**
 * Each variant answers the request of its name.
 */
export type Reply = { "ask": "vocabulary" } & Vocabulary | { "ask": "presets", presets: Array<PresetView>, } | { "ask": "themes", themes: Array<ThemeView>, } | { "ask": "picture" } & Inspection | { "ask": "preset" } & Shown | { "ask": "facts" } & Shown | { "ask": "understand" } & Reading | { "ask": "open" } & Shown | { "ask": "add" } & Shown | { "ask": "view" } & Shown | { "ask": "change" } & Shown | { "ask": "length" } & LengthView | { "ask": "graded", cards: Array<GradedCard>, } | { "ask": "cells", text: string, } | { "ask": "export" } & Exported;

export type Request = { "ask": "vocabulary", wanted: Array<string>, } | { "ask": "presets" } | { "ask": "themes" } | { "ask": "picture", isRedrawn: boolean, } | { "ask": "preset", name?: string, } | { "ask": "facts", facts: NumberFacts, } | { "ask": "understand", game: string,
/**
 * The file's name. Pasted text has none.
 */
name?: string, shape?: string,
/**
 * The role that the user gave each column.
 */
columns?: Array<string>, hasHeader?: boolean,
/**
 * The language that the user chose for a new game.
 */
gameLanguage?: string,
/**
 * What the user ticked for a list of words.
 */
deck?: DeckForm,
/**
 * Where a list that is added begins. With none, it is spread over the squares that have no words.
 */
square?: number,
/**
 * A stand-in for each picture that the script has fetched or shrunk, by what the file says for it.
 */
fitted?: { [key in string]: string }, } | { "ask": "open", game?: string,
/**
 * The file's name. Pasted text has none.
 */
name?: string, shape?: string,
/**
 * The role that the user gave each column.
 */
columns?: Array<string>, hasHeader?: boolean,
/**
 * The language that the user chose for a new game.
 */
gameLanguage?: string,
/**
 * What the user ticked for a list of words.
 */
deck?: DeckForm,
/**
 * Where a list that is added begins. With none, it is spread over the squares that have no words.
 */
square?: number,
/**
 * A stand-in for each picture that the script has fetched or shrunk, by what the file says for it.
 */
fitted?: { [key in string]: string }, } | { "ask": "add", game: string,
/**
 * The file's name. Pasted text has none.
 */
name?: string, shape?: string,
/**
 * The role that the user gave each column.
 */
columns?: Array<string>, hasHeader?: boolean,
/**
 * The language that the user chose for a new game.
 */
gameLanguage?: string,
/**
 * What the user ticked for a list of words.
 */
deck?: DeckForm,
/**
 * Where a list that is added begins. With none, it is spread over the squares that have no words.
 */
square?: number,
/**
 * A stand-in for each picture that the script has fetched or shrunk, by what the file says for it.
 */
fitted?: { [key in string]: string }, } | { "ask": "view", game: string,
/**
 * The stand-ins whose pictures the browser no longer has.
 */
lost?: Array<string>, } | { "ask": "change", game: string, change: Change, } | { "ask": "length", game: string, } | { "ask": "graded", game: string, } | { "ask": "cells", name: string, } | { "ask": "export", game: string, kind: string, sheets?: [number, number], };

/**
 * A row of the sheet, or a line of the text.
 */
export type Row = { number: number,
/**
 * By column.
 */
cells: Array<Cell | null>, remarks: Array<Remark>, };

export type ScenarioView = { id: string, name: string, note: string, rolls: string, shows: Array<string>, first: string,
/**
 * By seat.
 */
start: Array<string>, moves: Array<MoveView>, };

/**
 * A game to show, and what to say of how it came about.
 */
export type Shown = { view: GameView,
/**
 * The address of each new stand-in.
 */
pictures: { [key in string]: string }, notes: Array<string>,
/**
 * The part that could not be done.
 */
undone: Refusal | null,
/**
 * What might well be done next.
 */
suggestion: Refusal | null, };

export type ThemeView = { name: string,
/**
 * SVG.
 */
figure: string, };

/**
 * The editor's own words, and the choices and limits that are the same for every game.
 */
export type Vocabulary = { language: string, direction: "ltr" | "rtl",
/**
 * Each message, with `{slots}` for its values.
 */
words: { [key in string]: string }, languages: Array<Choice>,
/**
 * Those that a deck may teach.
 */
taughtLanguages: Array<Choice>, events: Array<Choice>,
/**
 * The most bytes that a game file may have, with its pictures.
 */
gameLimit: number, pictureLimits: PictureLimits,
/**
 * The ways to tile a poster.
 */
sheets: Array<Choice>, playerCounts: Array<Choice>, };

export type Warning = {
/**
 * The `data-place` of the controls that it is about.
 */
place: string, text: string, offer: Offer | null, };

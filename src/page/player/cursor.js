// The cursor: which move the page shows. Only `go` moves it, and then every view is drawn again.
import { data, fill, say, words } from "./page.js";

/** @import { Change, Move, Play, Scenario } from "./types.js" */

/** @type {Play} */
export let play;

/**
 * Hook: shows the state, after each change.
 * @type {((change: Change) => void)[]}
 */
export const views = [];

/**
 * Hook: whether to hold a roll back.
 * @type {((event: UIEvent) => boolean)[]}
 */
export const holds = [];

/**
 * Hook: how many milliseconds a child needs for what a view now shows.
 * @type {(() => number)[]}
 */
export const readingTimes = [];

/**
 * @param {Scenario} scenario
 * @returns {Play}
 */
export function afresh(scenario) {
	return { ...scenario, names: data.names, step: 0, rows: 0 };
}

export function standing(step = play.step, { start, moves, first, names } = play) {
	const positions = [...start];
	for (const move of moves.slice(0, step)) positions[move.actor] = move.to;
	const last = moves[step - 1];
	const next = last ? last.next : first;
	return { positions, next, winner: next === null ? names[last.actor] : "" };
}

/**
 * @param {Move} move
 * @returns {Record<string, unknown>} the values of its slots
 */
export function slotsOf(move) {
	return { ...move, actor: play.names[move.actor], next: play.names[move.next ?? 0], faces: move.faces.join("+") };
}

/**
 * Hook: the values that a sentence gives a move's slots, where they are not those of the history.
 * @type {((slots: Record<string, unknown>) => object)[]}
 */
export const slotNamers = [];

/** @type {(template: string, move: Move) => string} */
export function tell(template, move) {
	const slots = slotsOf(move);
	return fill(template, Object.assign(slots, ...slotNamers.map((name) => name(slots))));
}

/** What led to the cursor, and who is next. */
function sentences() {
	const move = play.moves[play.step - 1];
	if (!move) return ["", fill(play.opening, { next: play.names[play.first] })];
	return [data.tellings[move.telling], data.turnWords[move.turn]].map(({ status }) => tell(status, move));
}

/**
 * The one way to change the state.
 * @param {Change["cause"]} cause
 * @param {number} step
 * @param {string} [news] what to say first
 * @param {Move} [rest] the second half of the move, if the first was shown before
 */
export function go(cause, step, news = "", rest = undefined) {
	play.step = step;
	play.rows = Math.max(play.rows, step);
	const isTakenBack = cause === "back" && step === play.rows;
	const looking = step > 0 && step < play.rows ? fill(words.looking, { move: step, all: play.rows }) : "";
	const [move, turn] = isTakenBack ? ["", ""] : sentences();
	const status = { verdict: "", news, looking, move, correction: "", skipped: [], turn, advice: [] };
	/** @type {Change} */
	const change = { cause, rest, status };
	for (const view of views) view(change);
	say(Object.values(status).flat().filter(Boolean).join(" "), change.mark);
}

/**
 * @param {Play} chosen
 * @param {string} [news]
 */
export function begin(chosen, news) {
	play = chosen;
	go("open", play.step, news);
}

/** @param {number} step */
export function look(step) {
	go("look", step);
}

export function advance() {
	const { winner } = standing();
	const { live } = play;
	if (!winner && play.step === play.rows) live?.roll();
	if (play.step < play.moves.length) go("roll", play.step + 1);
	else if (winner) say(fill(live ? words.liveWon : words.won, { winner }));
	else say(live ? words.trapped : words.spent);
}

/** From the last row it takes the move off the history. From an earlier one it only looks. */
export function back() {
	const { step, moves, names, live } = play;
	if (step < play.rows && step > 0) return go("back", step - 1);
	if (step === 0) return live?.undo() || say(words.noBack);
	if (live) live.takeBack();
	else play.rows--;
	const { rows } = play;
	if (play.moves[rows - 1]?.isOpen) go("back", rows, words.askedAgain);
	else go("back", rows, fill(words.back, { move: rows + 1, next: names[moves[rows].actor] }));
}

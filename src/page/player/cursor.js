// A place in a list of moves. State changes here at once, and the views follow.
import { data, fill, say, words } from "./page.js";

/** @import { Change, Move, Play } from "./types.js" */

export const now = /** @type {{ play: Play, step: number }} */ ({ step: 0 });

/** @type {((change: Change) => void)[]} */
export const views = [];

/**
 * By id: makes the play and the step that a link asks for, if it fits.
 * @type {Map<string, (link: URLSearchParams) => [Play, number] | undefined>}
 */
export const openers = new Map();

for (const scenario of data.scenarios) {
	openers.set(scenario.id, (link) => {
		const step = link.get("step") ?? "0";
		if (!/^\d+$/.test(step) || Number(step) > scenario.moves.length) return;
		return [{ ...scenario, names: data.names }, Number(step)];
	});
}

export function standing(step = now.step, play = now.play) {
	const positions = [...play.start];
	for (const move of play.moves.slice(0, step)) positions[move.actor] = move.to;
	const last = play.moves[step - 1];
	const next = last ? last.next : play.first;
	return { positions, next, winner: next === null ? play.names[last.actor] : "" };
}

/**
 * @param {string} template
 * @param {Move} move
 */
export function tell(template, move, { names } = now.play) {
	return fill(template, {
		...move,
		actor: names[move.actor],
		next: names[move.next ?? 0],
		faces: move.faces.join("+"),
	});
}

/** What led to a step. */
export function sentence(step = now.step, play = now.play) {
	const move = play.moves[step - 1];
	if (!move) return fill(play.opening, { next: play.names[play.first] });
	return tell(data.deeds[move.deed].status + data.closes[move.close].status, move, play);
}

/**
 * The one way to change the state.
 * @param {Change["cause"]} cause
 * @param {Play} play
 * @param {number} step
 */
export function go(cause, play, step, status = sentence(step, play)) {
	Object.assign(now, { play, step });
	const change = { cause, status };
	for (const view of views) view(change);
	say(change.status);
}

/**
 * @param {string} id
 * @returns {boolean} whether the link fits
 */
export function load(id, link = new URLSearchParams()) {
	const found = openers.get(id)?.(link);
	if (found) go("open", ...found);
	return Boolean(found);
}

export function roll() {
	const { play, step } = now;
	const { winner } = standing();
	if (!winner) play.extend?.();
	if (step < play.moves.length) go("roll", play, step + 1);
	else say(fill(winner ? words.won : words.spent, { winner }));
}

export function back() {
	const { play, step } = now;
	if (step === 0) return say(words.noBack);
	const next = play.names[play.moves[step - 1].actor];
	go("back", play, step - 1, fill(words.back, { move: step, next }));
}

export function reset() {
	load(now.play.extend ? now.play.id : data.scenarios[0].id);
}

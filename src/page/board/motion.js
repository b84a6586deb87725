// Tokens catch up with the state through a queue: one token at a time, one animation for each move.

import { play, standing, views } from "../player/cursor.js";
import { $, consult } from "../player/page.js";
import { boxOf, connectionFrom, markMove, placeOf, placeTokens, tokens } from "./board.js";

/** @import { Move } from "../player/types.js" */

/** @type {{ move: Move, before: number[], after: number[] }[]} */
let queue = [];
/** @type {Animation | undefined} */
export let running;
/**
 * Hook: the board has come to rest.
 * @type {(() => void)[]}
 */
export const whenStill = [];

/** @typedef {{ kind: "step" | "ride", from: number, begins: number, ends: number }} Cue In milliseconds. */

/**
 * Hook: how many milliseconds a token waits before it sets off.
 * @type {((move: Move) => number | undefined)[]}
 */
export const windUps = [];
/**
 * Hook: a token's journey has begun.
 * @type {((move: Move, cues: Cue[], journey: Animation) => void)[]}
 */
export const whenSetOff = [];

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {(typeof queue)[number]} job */
function journey({ move, before, after }) {
	const [start, end] = [placeOf(move.actor, before), placeOf(move.actor, after)];
	const stops = [{ time: 0, place: start }];
	let time = 0;
	/** @type {(duration: number, ...place: number[]) => void} */
	const reach = (duration, ...place) => {
		time += duration;
		stops.push({ time, place });
	};
	/** @type {Cue[]} */
	const cues = [];
	reach(consult(windUps, move) ?? 0, ...start);
	const size = Math.max(start[2], end[2], 0.9);
	/** @type {(from: number, to: number) => void} */
	const walk = (from, to) => {
		const beat = Math.min(90, 600 / Math.abs(to - from));
		for (let at = from; at !== to; ) {
			at += Math.sign(to - from);
			const [x, y] = boxOf(at);
			const [lastX, lastY] = stops[stops.length - 1].place;
			reach(beat, (lastX + x + 50) / 2, (lastY + y + 64) / 2 - 16, size * 1.12);
			reach(beat, x + 50, y + 64, size);
			cues.push({ kind: "step", from: at, begins: time, ends: time });
		}
	};
	/** @param {number} from */
	const ride = (from) => {
		/** @type {SVGPathElement} */
		const way = $(".way", connectionFrom(from));
		const begins = time;
		const length = way.getTotalLength();
		for (let part = 0; part <= 40; part++) {
			const { x, y } = way.getPointAtLength((length * (1 - Math.cos((part * Math.PI) / 40))) / 2);
			reach(part ? Math.min(12 + length / 45, 32) / move.via.length : 140, x, y, size);
		}
		cues.push({ kind: "ride", from, begins, ends: time });
	};
	const legs = [...move.path, ...move.onward];
	let at = move.from;
	for (const leg of legs) {
		if ("walk" in leg) walk(at, leg.walk);
		else if ("ride" in leg) ride(at);
		else reach(600, boxOf(leg.leap)[0] + 50, boxOf(leg.leap)[1] + 64, size);
		[at] = Object.values(leg);
	}
	if (legs.length === 0 && !(move.follows && move.answer === "wrong"))
		for (const sway of [9, -9, 6, 0]) reach(80, start[0] + sway, start[1], start[2]);
	reach(at === move.to && (legs.length > 0 || move.follows) ? 110 : 400, ...end);

	const frames = stops.map((stop) => {
		const [x, y, scale] = stop.place;
		return { offset: stop.time / time, transform: `translate(${x}px,${y}px) scale(${scale})` };
	});
	running = tokens[move.actor].animate(frames, time);
	running.onfinish = takeNext;
	hurry();
	for (const listener of whenSetOff) listener(move, cues, running);
}

function takeNext() {
	const job = queue.shift();
	running = undefined;
	if (job) {
		placeTokens(job.after);
		journey(job);
	} else {
		for (const listener of whenStill) listener();
	}
	document.body.classList.toggle("moving", Boolean(running));
}

/** Each press that waits speeds it up. */
function hurry() {
	if (running) running.playbackRate = 1 + 2 * queue.filter(({ move }) => !move.follows).length;
}

/**
 * Drops all motion, and shows the board as it is after `step` moves.
 * @param {number} step
 */
function jumpTo(step) {
	queue = [];
	if (running) running.onfinish = null;
	running?.cancel();
	placeTokens(standing(step).positions);
	markMove(play.moves[step - 1]);
	takeNext();
}

/**
 * Shows the move that leads to `step`, once those before it are done.
 * @param {number} step
 * @param {Move} [move] as much of it as is still to be shown
 */
function animate(step, move = play.moves[step - 1]) {
	if (isCalm()) return jumpTo(step);
	const [before, after] = [standing(step - 1).positions, standing(step).positions];
	before[move.actor] = move.from;
	markMove(play.moves[step - 1]);
	// A question that comes before its roll moves nothing.
	if (move.isOpen && move.path.length === 0) return;
	// Of a long burst, only the last moves are shown.
	queue = [...queue.slice(-39), { move, before, after }];
	if (running) hurry();
	else takeNext();
}

views.push(({ cause, rest }) => {
	if (cause === "look") jumpTo(play.step - 1);
	if (cause === "look" || cause === "roll") animate(play.step, rest);
	else jumpTo(play.step);
});

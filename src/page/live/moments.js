// A climb, a slide and a win each have their moment. With reduced motion there are no journeys, and so none of these.
import { connectionFrom, tokens } from "../board/board.js";
import { isCalm, whenSetOff, whenStill } from "../board/motion.js";
import { play, standing, views } from "../player/cursor.js";
import { $, fromTemplate } from "../player/page.js";

/** @import { Cue } from "../board/motion.js" */

let hasJustWon = false;

/** @param {Cue} cue */
export const isClimb = ({ from }) => Number(connectionFrom(from).dataset.connection?.split("-")[1]) > from;

/**
 * @param {Element} token
 * @param {KeyframeAnimationOptions} timing
 */
function throwStars(token, timing) {
	return Array.from({ length: 8 }, (_, ray) => {
		const star = token.appendChild($("path", fromTemplate("#star")));
		const at = (/** @type {number} */ reach) => `rotate(${45 * ray}deg) translateY(${reach}px) scale(${reach / 40})`;
		const flight = star.animate({ transform: [at(12), at(58)], opacity: [1, 1, 0] }, timing);
		flight.onfinish = flight.oncancel = () => star.remove();
		return flight;
	});
}

whenSetOff.push(({ actor }, cues, journey) => {
	if (!play.live || journey.playbackRate > 1) return;
	const [token, parts] = [tokens[actor], [...tokens[actor].children]];
	const shown = cues.flatMap((cue) => {
		if (cue.kind !== "ride") return [];
		if (isClimb(cue)) return throwStars(token, { delay: cue.ends - 100, duration: 600, easing: "ease-out" });
		const spin = { delay: cue.begins, duration: cue.ends - cue.begins, easing: "ease-in-out" };
		return parts.map((part) => part.animate({ transform: ["rotate(0)", "rotate(720deg)"] }, spin));
	});
	const stop = () => shown.map((animation) => animation.cancel());
	journey.oncancel = stop;
	journey.addEventListener("finish", () => journey.playbackRate > 1 && stop());
});

function throwConfetti() {
	for (let piece = 0; piece < 60; piece++) {
		const paper = $("#trophy").appendChild(document.createElement("i"));
		// The golden angle spreads them evenly.
		const flight = `rotate(${piece * 137.5}deg) translateX(${5 + (piece % 11) * 1.3}em) rotate(${piece * 50}deg)`;
		paper.style.background = `hsl(${piece * 47},85%,55%)`;
		const frames = { transform: ["rotate(0) translateX(0) rotate(0)", flight], opacity: [1, 1, 1, 0] };
		paper.animate(frames, { duration: 1500, easing: "ease-out" }).onfinish = () => paper.remove();
	}
}

/**
 * Hook: the winning token has arrived.
 * @type {(() => void)[]}
 */
export const whenWon = [() => isCalm() || throwConfetti()];

function celebrate() {
	if (hasJustWon && standing().winner) for (const listener of whenWon) listener();
	hasJustWon = false;
}

whenStill.push(celebrate);
views.push(({ cause }) => {
	hasJustWon = Boolean(play.live && standing().winner) && cause === "roll";
	if (isCalm()) celebrate();
});

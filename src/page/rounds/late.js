// A win ends a round, but the teams in later seats have answered its question too, and keep their marks.
import { eventForms } from "../live/links.js";
import { play } from "../player/cursor.js";
import { linkKeys } from "../player/links.js";
import { answerCounters } from "../quiz/marks.js";

answerCounters.push((shown) => {
	const marks = play.moves[play.step - 1]?.late ?? [];
	const card = shown.filter((answer) => answer.card).at(-1)?.card;
	return [...shown, ...marks.flatMap((isRight, seat) => (isRight === null ? [] : { seat, isRight, card }))];
});

linkKeys.push("late");

eventForms.push({
	write(moves) {
		const marks = moves.at(-1)?.late?.map((isRight) => (isRight === null ? "" : Number(isRight)));
		return marks ? `&late=${marks}` : "";
	},
	read(link, { events, moves }) {
		const marks = link.get("late")?.split(",");
		const late = marks?.map((mark) => (mark ? mark === "1" : null));
		return late && moves.at(-1)?.next === null ? [...events, { kind: "late marks", late }] : events;
	},
});

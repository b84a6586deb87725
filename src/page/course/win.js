// With neither scenarios nor questions, the work is to play a live game until it is won.
import { standing, views } from "../player/cursor.js";
import { words } from "../player/page.js";
import { visit } from "./pupil.js";
import { assign, isComplete, report } from "./report.js";

let isWon = false;

assign({
	recall(records) {
		isWon ||= records.includes("won") || isComplete(`${visit?.session.status}`);
	},
	record: () => (isWon ? "won" : ""),
	grade: () => (isWon ? 100 : undefined),
	left: () => (isWon ? "" : words.winLeft),
});

views.push(({ cause }) => {
	const hasJustWon = cause === "roll" && Boolean(standing().winner);
	isWon ||= hasJustWon;
	report(hasJustWon);
});

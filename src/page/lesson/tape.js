// The scenarios: choosing one, its tape, and the way on to the next.
import { afresh, begin, play, views } from "../player/cursor.js";
import { $, data, dieShowing, every, fill, keepInView, markCurrent, refill, words } from "../player/page.js";

const tape = $("#tape");
const choices = data.scenarios.map((scenario) => {
	const button = $(`[data-scenario="${scenario.id}"]`);
	button.onclick = () => begin(afresh(scenario));
	return button;
});

views.push(({ cause, status }) => {
	const { id, step } = play;
	const moves = play.live ? [] : play.moves;
	if (cause === "open") {
		refill(tape);
		for (const move of moves) tape.appendChild(document.createElement("li")).append(...move.faces.map(dieShowing), " ");
	}
	const items = every("li", tape);
	for (const [index, item] of items.entries()) {
		item.classList.toggle("used", index < step);
		markCurrent(item, index === step);
	}
	keepInView(tape, items[step] ?? items[step - 1]);
	$("#used").textContent = fill(words.used, { used: step, all: moves.length });

	for (const [index, button] of choices.entries()) {
		const isNext = step === moves.length && data.scenarios[index - 1]?.id === id;
		button.classList.toggle("onward", isNext);
		if (isNext) status.advice.push(fill(words.onward, { name: $("b", button).textContent }));
	}
});

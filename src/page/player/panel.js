// The state, the source and the tape.
import { tokens } from "./board.js";
import { now, standing, views } from "./cursor.js";
import { $, copy, dieShowing, fill, fromTemplate, words } from "./page.js";

const state = $("#state");
const tape = $("#tape");

function showPlay() {
	const { id, names, moves, extend } = now.play;
	$("#source").replaceChildren(...copy($(`[data-about="${id}"]`)).childNodes);
	for (const button of document.querySelectorAll("[data-scenario]")) {
		button.setAttribute("aria-pressed", `${button.getAttribute("data-scenario") === id}`);
	}
	state.replaceChildren();
	for (const [seat, name] of names.entries()) {
		const item = state.appendChild(fromTemplate("#player"));
		$("svg", item).append(...copy(tokens[seat]).children);
		$("bdi", item).textContent = name;
		$("b", item).dataset.positionOf = name;
	}
	$(".reel").hidden = Boolean(extend);
	tape.replaceChildren();
	for (const move of extend ? [] : moves) {
		tape.appendChild(document.createElement("li")).append(...move.faces.map(dieShowing), " ");
	}
}

function showStep() {
	const { names, moves } = now.play;
	const { positions, next, winner } = standing();
	Object.assign(state.dataset, { next: names[next ?? -1] ?? "", winner });
	for (const [seat, item] of [...state.children].entries()) {
		const role = seat === next ? "next" : names[seat] === winner ? "winner" : "";
		item.className = role;
		$("b", item).textContent = `${positions[seat]}`;
		$("small", item).textContent = words[role] ?? "";
	}
	$("#banner").textContent = winner && fill(words.banner, { winner });
	$("#used").textContent = fill(words.used, { used: now.step, all: moves.length });
	for (const [index, item] of [...tape.querySelectorAll("li")].entries()) {
		item.classList.toggle("used", index < now.step);
		item.ariaCurrent = index === now.step ? "step" : null;
		if (item.ariaCurrent) requestAnimationFrame(() => tape.scroll(item.offsetLeft - tape.clientWidth / 2, 0));
	}
}

views.push(({ cause }) => {
	if (cause === "open") showPlay();
	showStep();
});

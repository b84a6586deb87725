// Who stands where, and which scenario this is.
import { showToken } from "../board/board.js";
import { play, standing, views } from "../player/cursor.js";
import { $, copy, every, fill, fromTemplate, refill, words } from "../player/page.js";

const state = $("#state");
/** In a game that asks, the same lines are the list of marks. */
const lines = $("ul", state) ?? state;

function showPlay() {
	refill($("#source"), copy($(`[data-about="${play.id}"]`)).childNodes);
	for (const button of every("[data-scenario]")) {
		button.setAttribute("aria-pressed", `${button.dataset.scenario === play.id}`);
	}
	refill(lines);
	for (const [seat, name] of play.names.entries()) {
		const item = lines.appendChild(fromTemplate("#player"));
		showToken(item, seat);
		$("bdi", item).textContent = name;
		$("b", item).dataset.positionOf = name;
	}
}

views.push(({ cause }) => {
	if (cause === "open") showPlay();
	const { positions, next, winner } = standing();
	Object.assign(state.dataset, { next: play.names[next ?? -1] ?? "", winner });
	for (const [seat, item] of every("li", state).entries()) {
		item.className = seat === next ? "next" : play.names[seat] === winner ? "winner" : "";
		$("b", item).textContent = `${positions[seat]}`;
		$("small", item).textContent = words[item.className] ?? "";
	}
	$("#banner").textContent = winner && fill(words.banner, { winner });
});

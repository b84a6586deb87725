// Ending a game now, taking it up again, and the podium on which every game ends.
import { showToken } from "../board/board.js";
import { go, holds, play, standing, views } from "../player/cursor.js";
import { $, every, fromTemplate, refill, words } from "../player/page.js";
import { game, isOver, isTrapped, reseat } from "./game.js";

/** By square, and then by right answers. Those who are level in both share a place. */
function standings() {
	const last = game.moves[game.step - 1];
	// A move that waits for its answer has not been earned.
	const { positions } = standing(game.step - Number(Boolean(last?.isOpen)));
	const lines = every("#state li");
	const players = positions.map((square, seat) => ({ seat, square, right: Number(lines[seat].dataset.right ?? 0) }));
	/** @type {(one: (typeof players)[0], other: (typeof players)[0]) => number} */
	const lead = (one, other) => one.square - other.square || one.right - other.right;
	players.sort((one, other) => lead(other, one));
	return players.map((own) => ({ ...own, place: 1 + players.filter((other) => lead(other, own) > 0).length }));
}

/** @param {ReturnType<typeof standings>[0]} standing */
function podiumStep({ seat, square, place }) {
	const item = Object.assign(fromTemplate("#step"), { value: place });
	Object.assign(item.dataset, { player: game.names[seat], place });
	showToken(item, seat);
	$("bdi", item).textContent = game.names[seat];
	$("b", item).textContent = `${place}`;
	$("small", item).append(`${square || words.start}`);
	const score = $(".score", every("#state li")[seat]);
	if (score) $("small", item).after(score.cloneNode(true));
	return item;
}

/** @param {boolean} isEnded */
function setEnded(isEnded) {
	if (game.step < game.rows) go("open", game.rows);
	reseat({ isEnded });
	$(isEnded ? "#play-on" : "#roll").focus({ preventScroll: true });
	if ($(".stage").getBoundingClientRect().top < 0) scrollTo(0, 0);
}

$("#end").onclick = ({ detail }) => detail < 2 && setEnded(true);
$("#play-on").onclick = ({ detail }) => detail < 2 && setEnded(false);

// The first press only takes the game up again.
holds.unshift(() => {
	const isEnded = play === game && Boolean(game.isEnded);
	if (isEnded) setEnded(false);
	return isEnded;
});

views.push(({ status }) => {
	const hasEnded = play === game && isOver(game);
	document.body.classList.toggle("over", hasEnded);
	$("#podium").hidden = !hasEnded;
	refill($("#podium"), hasEnded ? standings().map(podiumStep) : []);
	$("#end").hidden = play !== game || hasEnded;
	$("#play-on").hidden = !hasEnded || Boolean(standing().winner) || isTrapped(game);
	if (!$("#play-on").hidden) Object.assign(status, { move: "", correction: "", skipped: [], turn: words.ended });
});

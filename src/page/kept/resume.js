// Offers the kept games: all of them in a list, and the latest on the board.

import { game, isOver, replaceGame, whenSetAside } from "../live/game.js";
import { gameText } from "../live/links.js";
import { begin, play, standing, views } from "../player/cursor.js";
import { $, fill, formatted, fromTemplate, refill, words } from "../player/page.js";
import { playableGames } from "./saving.js";

/** @import { LiveGame } from "../player/types.js" */

/** @type {HTMLDetailsElement} */
const gameList = $("#games");
let hasBegun = false;
let isListStale = false;

whenSetAside.push(() => {
	isListStale = true;
});

/**
 * @param {LiveGame} kept
 * @param {string} news
 */
function resume(kept, news) {
	begin(replaceGame(kept), news);
	gameList.open = false;
	$("#roll").focus({ preventScroll: true });
	if ($(".stage").getBoundingClientRect().top < 0) scrollTo(0, 0);
}

/** @param {{ kept: LiveGame, text: string, time: number }} offer */
function buttonFor({ kept, text, time }) {
	const button = fromTemplate("#game-offer");
	const { positions, winner } = standing(kept.step, kept);
	const tokens = kept.names.map((name, seat) => fill(words.token, { name, square: positions[seat] || words.start }));
	const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
	const when = time && formatted(new Date(time).toLocaleString(document.documentElement.lang, style));
	const notes = [winner && fill(words.banner, { winner }), when];
	$("b", button).textContent = tokens.join(" \u00b7 ");
	$("small", button).textContent = notes.filter(Boolean).join(" \u00b7 ");
	button.dataset.kept = text;
	button.onclick = () => resume(kept, words.restored);
	return button;
}

function showOffers() {
	const shown = new Set([gameText(game)]);
	const offers = playableGames().flatMap(({ kept, text, stored }) => {
		const isNew = !shown.has(text);
		shown.add(text);
		return isNew ? { kept, text, time: stored.time } : [];
	});
	refill($("div", gameList), offers.map(buttonFor));
	gameList.hidden = play !== game || offers.length === 0;

	// One stray roll, or the computer's, does not make a game the last one played.
	const rollsByHand = (/** @type {LiveGame} */ { moves, computers }) =>
		moves.filter((move) => !computers.has(move.actor)).length;
	const latest = (offers.find(({ kept }) => rollsByHand(kept) > 1) ?? offers[0])?.kept;
	$("#resume").hidden = hasBegun || !latest || isOver(latest);
	$("#resume").onclick = () => resume(latest, words.resumed);
}

views.push(({ cause }) => {
	hasBegun ||= game.moves.some((move) => !game.computers.has(move.actor));
	if (cause === "open" || isListStale) showOffers();
	isListStale = false;
	if (hasBegun) $("#resume").hidden = true;
});

addEventListener("storage", () => {
	if (!gameList.contains(document.activeElement)) showOffers();
});

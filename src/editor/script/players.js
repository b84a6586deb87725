/** @import { View } from "./types.js" */
import { $, field, fromTemplate, showEach, showOptions } from "./dom.js";
import { edit, editAsTyped, showValue } from "./session.js";
import { say, vocabulary } from "./words.js";

const playerCount = field("#players");

/** @param {number} seat */
function nameField(seat) {
	const input = /** @type {HTMLInputElement} */ (fromTemplate("#name-field"));
	editAsTyped(input, () => ({ kind: "rename", seat, name: input.value }));
	return input;
}

/** @param {View} view */
export function showPlayers({ file: { players } }) {
	showOptions(playerCount, vocabulary.playerCounts);
	showValue(playerCount, `${players.length}`);
	showEach($("#names"), players, nameField, (input, name, seat) => {
		input.setAttribute("aria-label", say("editor-player-name", { number: seat + 1 }));
		showValue(/** @type {HTMLInputElement} */ (input), name);
	});
}

playerCount.onchange = () => edit({ kind: "players", count: Number(playerCount.value) }, { place: "players" });

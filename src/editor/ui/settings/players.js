/** @import { View } from "../engine/types.js" */
import { $, field, fromTemplate, showEach, showOptions } from "../shell/dom.js";
import { say, vocabulary } from "../shell/i18n.js";
import { edit, editAsTyped, showValue } from "../shell/session.js";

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

// What the chosen square does, and the offer to make it do what its words say.
/** @import { Change } from "../engine/api.js" */
/** @import { View } from "../engine/types.js" */

import { $, field, showText } from "../base/dom.js";
import { choice } from "../session/selection.js";
import { edit, editWhenDone, showValue } from "../session/session.js";

const [menu, steps] = [field("#action"), field("#steps")];

/** @param {View} view */
export function showAction({ actions, idleWords, connections, file: { board } }) {
	const { square } = choice;
	const idle = square === undefined ? idleWords.all : idleWords.each[square];
	$("#idle").hidden = !idle;
	if (idle) {
		showText($("#idle p"), idle.text);
		showText($("#make-it-so"), idle.offer.label);
		$("#make-it-so").onclick = ({ detail }) => {
			if (detail === 0) $("#canvas").focus({ preventScroll: true });
			edit(idle.offer.change, { place: "board" });
		};
	}

	if (square === undefined) return;
	const action = actions[square];
	const isTaken =
		square === 0 || square === board.rows * board.columns || connections.some(({ from }) => from === square);
	$("#acting").hidden = isTaken;
	showValue(menu, action?.kind ?? "");
	showValue(steps, `${action?.steps ?? 1}`);
	$("#acting .steps").hidden = action?.kind !== "on" && action?.kind !== "back";
}

/**
 * The controls are shown only while a square is chosen.
 * @param {string} distance
 * @returns {Change}
 */
function actionChange(distance) {
	return { kind: "act", square: /** @type {number} */ (choice.square), action: menu.value, steps: distance };
}

editWhenDone(steps, () => actionChange(steps.value));
// One square fits nearly anywhere, where the distance that was there might lead off the board.
editWhenDone(menu, () => actionChange("1"));

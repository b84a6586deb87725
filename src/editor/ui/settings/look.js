// The themes' thumbnails, and custom colours. Choosing a theme is a plain setting.
/** @import { Change } from "../engine/api.js" */
/** @import { View } from "../engine/types.js" */

import { $, all, field, fromTemplate, showEach } from "../base/dom.js";
import { say } from "../base/i18n.js";
import { engines } from "../engine/engine.js";
import { editAsTyped, gameInHand, replace, session } from "../session/session.js";

/** What each new colour is until it is changed. A game has no more than these. */
const FIRST_COLORS = ["#ffd95e", "#8fd3f4", "#ff9d8f", "#a8e0a0", "#d3b5f5", "#ffc078"];

const list = $("#colors");
/** The colour fields whose colour the engine has not seen yet. @type {Set<Element>} */
const pending = new Set();

/** @type {(colors: string[]) => Change} */
const coloring = (value) => ({
	kind: "set",
	path: "look.colors",
	value: value.length > 0 ? value : null,
});
const colorsNow = () => session.view?.file.look?.colors ?? [];

/** @param {(colors: string[]) => string[]} changed */
function recolor(changed) {
	const ask = () => {
		pending.clear();
		return engines.editing.ask("change", { game: gameInHand(), change: coloring(changed(colorsNow())) });
	};
	return replace(ask, { place: "look" });
}

/** @param {number} index */
function colorWell(index) {
	const well = fromTemplate("#color");
	const input = field("input", well);
	editAsTyped(input, () => coloring(all("input", list).map((one) => /** @type {HTMLInputElement} */ (one).value)));
	input.addEventListener("input", () => pending.add(input));
	$("button", well).onclick = async () => {
		await recolor((colors) => colors.filter((_, at) => at !== index));
		if (!well.isConnected) $("#add-color").focus({ preventScroll: true });
	};
	return well;
}

/** @param {View} view */
export function showLook({ file }) {
	const colors = file.look?.colors ?? [];
	showEach(list, colors, colorWell, (well, color, index) => {
		const input = field("input", well);
		input.ariaLabel = say("editor-color", { number: index + 1 });
		$("button", well).ariaLabel = say("editor-color-remove", { number: index + 1 });
		if (input.value === color || session.refusal) pending.delete(input);
		if (!pending.has(input)) input.value = color;
	});
	$("#add-color").hidden = colors.length >= FIRST_COLORS.length;
	$("#theme-colors").hidden = colors.length === 0;
}

export async function drawThemes() {
	const reply = await engines.editing.ask("themes", {});
	if ("refusal" in reply) return;
	for (const { name, figure } of reply.themes) $(`#themes [value=${name}] + .figure`).innerHTML = figure;
}

$("#add-color").onclick = async () => {
	const unused = (/** @type {string[]} */ colors) => FIRST_COLORS.filter((color) => !colors.includes(color));
	await recolor((colors) => [...colors, ...unused(colors)].slice(0, Math.min(colors.length + 1, FIRST_COLORS.length)));
	if ($("#add-color").hidden) $("li:last-child input", list).focus({ preventScroll: true });
};

$("#theme-colors").onclick = async () => {
	await recolor(() => []);
	$("#add-color").focus({ preventScroll: true });
};

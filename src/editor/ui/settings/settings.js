// A control with `data-path` shows what that path leads to in the game file, and sets it as `--set` would.
// One that takes more than that names its own kind of change in `data-kind`.
/** @import { Change, Choice } from "../engine/api.js" */
/** @import { View } from "../engine/types.js" */
import { $, all, field, fromTemplate, showEach, showOptions } from "../base/dom.js";
import { say, vocabulary } from "../base/i18n.js";
import { edit, editAsTyped, editWhenDone, originOf, showValue, showViews } from "../session/session.js";

/** @type {HTMLInputElement[]} */
const controls = all("[data-path]");

/** @param {HTMLElement} group */
function tickedIn(group) {
	return all(":checked", group).map((input) => input.getAttribute("value") ?? "");
}

/** @param {HTMLInputElement} control */
function valueIn(control) {
	if (control.type === "checkbox") return control.checked;
	if (control.type !== "fieldset") return control.value;
	const ticked = tickedIn(control);
	return $("[type=radio]", control) ? ticked[0] : ticked;
}

/**
 * @param {HTMLInputElement} control
 * @returns {Change}
 */
function changeBy(control) {
	const { kind, path = "" } = control.dataset;
	if (kind === "language") return { kind, value: control.value };
	if (kind === "roll-again") return { kind, value: tickedIn(control) };
	if (control.type !== "number") return { kind: "set", path, value: valueIn(control) };
	const { value, min, max } = control;
	if (value === "" && "optional" in control.dataset) return { kind: "set", path, value: null };
	return { kind: "number", path, value, range: max ? [Number(min), Number(max)] : undefined };
}

/**
 * @param {HTMLInputElement} control
 * @param {any} file
 * @param {View["unwritten"]} unwritten
 */
function show(control, file, unwritten) {
	const path = control.dataset.path ?? "";
	const value = path.split(".").reduce((part, key) => part?.[key], file) ?? unwritten[path] ?? "";
	if (control.type === "checkbox") control.checked = value;
	else if (control.type !== "fieldset") showValue(control, Array.isArray(value) ? "" : `${value}`);
	else
		for (const input of control.querySelectorAll("input")) input.checked = `${value}`.split(",").includes(input.value);
}

/**
 * @param {string} selector
 * @param {Choice[]} choices
 */
function showChips(selector, choices) {
	const make = () => fromTemplate("#chip");
	showEach($(selector), choices, make, (chip, { value, label }) => {
		field("input", chip).value = value;
		$("span", chip).textContent = label;
	});
}

/** The controls that were changed, and whose change the engine has not seen yet. */
const awaited = new Set();

/** @param {View} view */
export function showSettings({ file, unwritten, faces, rollAgain, enterOn }) {
	const { language, title, board } = file;
	const isShipped = vocabulary.languages.some(({ value }) => value === language);
	showOptions($("#language"), [...vocabulary.languages, ...(isShipped ? [] : [{ value: language, label: language }])]);
	showChips("#roll-again", rollAgain);
	showChips("#enter-on", enterOn);
	for (const control of controls) if (!awaited.has(control)) show(control, file, unwritten);
	showValue(field("#faces"), faces);
	showValue(field("#rows"), `${board.rows}`);
	showValue(field("#columns"), `${board.columns}`);
	document.title = say("editor-window-title", { title });
}

for (const control of controls) {
	const change = () => changeBy(control);
	if (control.type === "number") editWhenDone(control, change);
	else if (control.type === "text" || control.type === "textarea") editAsTyped(control, change);
	else {
		control.onchange = async () => {
			const sent = valueIn(control);
			awaited.add(control);
			await edit(change(), originOf(control));
			if (`${sent}` !== `${valueIn(control)}`) return;
			awaited.delete(control);
			showViews();
		};
	}
}

editWhenDone(field("#faces"), () => ({ kind: "faces", value: field("#faces").value }));
for (const side of ["#rows", "#columns"]) {
	editWhenDone(field(side), () => ({ kind: "resize", rows: field("#rows").value, columns: field("#columns").value }));
}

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

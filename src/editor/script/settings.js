// Each control with `data-setting` shows that setting, and sends it back as text.
/** @import { Choice, View } from "./types.js" */
import { $, all, field, fromTemplate, showEach, showOptions } from "./dom.js";
import { edit, editAsTyped, editWhenDone, originOf, showValue, showViews } from "./session.js";
import { say, vocabulary } from "./words.js";

/** @type {HTMLInputElement[]} */
const settingControls = all("[data-setting]");

/**
 * @param {Element} group
 * @returns {HTMLInputElement[]}
 */
function inputsOf(group) {
	return all("input", group);
}

/** @param {HTMLInputElement} control */
function settingOf(control) {
	if (control.type === "checkbox") return `${control.checked}`;
	if (control.type !== "fieldset") return control.value;
	const ticked = inputsOf(control).filter((input) => input.checked);
	return ticked.map((input) => input.value).join(" ");
}

/**
 * @param {HTMLInputElement} control
 * @param {string} value
 */
function showSetting(control, value) {
	if (control.type === "checkbox") control.checked = value === "true";
	else if (control.type !== "fieldset") showValue(control, value);
	else for (const input of inputsOf(control)) input.checked = value.split(" ").includes(input.value);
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
export function showSettings({ settings, rollAgain, enterOn }) {
	const { language } = settings;
	const isShipped = vocabulary.languages.some(({ value }) => value === language);
	showOptions($("#language"), [...vocabulary.languages, ...(isShipped ? [] : [{ value: language, label: language }])]);
	showChips("#roll-again", rollAgain);
	showChips("#enter-on", enterOn);
	for (const control of settingControls) {
		if (!awaited.has(control)) showSetting(control, settings[control.dataset.setting ?? ""]);
	}
	for (const side of ["rows", "columns"]) showValue(field(`#${side}`), settings[side]);
	document.title = say("editor-window-title", { title: settings.title });
}

for (const control of settingControls) {
	const change = () => ({ kind: "set", setting: control.dataset.setting, value: settingOf(control) });
	if (control.type === "number" || control.dataset.when === "done") editWhenDone(control, change);
	else if (control.type === "text" || control.type === "textarea") editAsTyped(control, change);
	else {
		control.onchange = async () => {
			const sent = change();
			awaited.add(control);
			await edit(sent, originOf(control));
			if (sent.value !== settingOf(control)) return;
			awaited.delete(control);
			showViews();
		};
	}
}

for (const side of ["#rows", "#columns"]) {
	editWhenDone(field(side), () => ({ kind: "resize", rows: field("#rows").value, columns: field("#columns").value }));
}

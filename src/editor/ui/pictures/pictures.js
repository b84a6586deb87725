// Putting pictures on squares and questions, and the logo on the game.
/** @import { Change, Holder } from "../engine/api.js" */
/** @import { GameFile, View } from "../engine/types.js" */

import { $, all, showText } from "../base/dom.js";
import { say } from "../base/i18n.js";
import { showPicture } from "../base/stand-ins.js";
import { openedCard } from "../cards/deck.js";
import { engines } from "../engine/engine.js";
import { choice } from "../session/selection.js";
import { edit, gameInHand, originOf, replace } from "../session/session.js";
import { preparedAll } from "./shrink.js";

const fields = all("[data-holder]");

/**
 * What a picture is for, if it is given to this element.
 * @param {EventTarget | null} target
 * @returns {Holder}
 */
export function holderAt(target) {
	if (target instanceof Element && target.closest("[data-holder=logo]")) return { on: "logo" };
	return $("#deck").hidden ? { on: "square", at: choice.square || undefined } : { on: "card", at: openedCard() };
}

/**
 * @param {File[]} files
 * @param {Holder} holder
 */
export function addPictures(files, holder) {
	const put = async () => {
		const { standIns, faults } = await preparedAll(holder.on === "logo" ? files.slice(0, 1) : files);
		const pictures = [...standIns].map(([{ name }, standIn]) => ({ name, standIn }));
		if (pictures.length === 0) return { refusal: { reasons: faults } };
		/** @type {Change} */
		const change = { kind: "add-pictures", holder, pictures, isBatch: files.length > 1 };
		const reply = await engines.editing.ask("change", { game: gameInHand(), change });
		("refusal" in reply ? reply.refusal.reasons : reply.notes).push(...faults);
		return reply;
	};
	const chosen = holderAt(null);
	const hasField = holder.on === "logo" || (holder.at !== undefined && "at" in chosen && holder.at === chosen.at);
	return replace(put, { place: hasField ? holder.on : "board" });
}

/**
 * @param {GameFile} file
 * @param {Holder["on"]} on
 */
function pictureOn({ look, questions, board }, on) {
	if (on === "logo") return look?.logo;
	return (on === "card" ? questions?.[openedCard() ?? -1] : board.squares?.[choice.square ?? 0])?.picture;
}

/** @param {View} view */
export function showPictures({ file }) {
	for (const field of fields) {
		const { add = "", change = "" } = field.dataset;
		const standIn = pictureOn(file, holderAt(field).on);
		showPicture($(".shown", field), standIn);
		showText($(".choose span", field), say(standIn ? change : add));
		$("button", field).hidden = !standIn;
	}
	$("#no-picture").hidden = choice.square !== undefined;
	$("#clear-pictures").hidden = !Object.values(file.board.squares ?? {}).some(({ picture }) => picture);
}

for (const input of /** @type {HTMLInputElement[]} */ (all("[accept='image/*']"))) {
	input.onchange = () => {
		const files = [...(input.files ?? [])];
		// Otherwise the same file could not be chosen again.
		input.value = "";
		if (files.length > 0) addPictures(files, holderAt(input));
	};
}

for (const field of fields) {
	$("button", field).onclick = () => {
		$("input", field).focus({ preventScroll: true });
		edit({ kind: "remove-picture", holder: holderAt(field) }, originOf(field));
	};
}

$("#clear-pictures").onclick = () => {
	$("#pictures").focus({ preventScroll: true });
	edit({ kind: "clear-pictures" }, { place: "board" });
};

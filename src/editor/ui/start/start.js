// The dialog under New: beginning from a preset or a draft.

import { busyWith } from "../base/busy.js";
import { $, field, fromTemplate, showEach } from "../base/dom.js";
import { turnTo } from "../cards/deck.js";
import { engines } from "../engine/engine.js";
import { begin, dismissRefusal, edit, refuse, session, viewOf } from "../session/session.js";
import { recallPictures } from "../storage/picture-store.js";

/** @type {HTMLDialogElement} */
export const startDialog = $("#start");

/** @param {Promise<boolean>} begun */
export async function arrive(begun) {
	if (!(await begun)) return false;
	const { refusal } = session;
	startDialog.close();
	turnTo("board");
	if (refusal) refuse(refusal, refusal);
	scrollTo(0, 0);
	return true;
}

/** @param {string} [name] None is the one that the editor opens on. */
export function beginPreset(name) {
	return arrive(begin(() => engines.editing.ask("preset", { name }), { place: "board" }, true));
}

/**
 * @param {import("../storage/formats.js").Draft} draft
 * @param {() => void} [onArrival] Runs before the change that was being typed is made.
 */
export async function beginDraft(draft, onArrival) {
	const place = startDialog.open ? "paste" : "board";
	// Its pictures may be out of reach only for now, so what is left of it must not be written over it.
	const isWhole = (await busyWith(recallPictures(draft.game))).length === 0;
	const begun = begin(() => viewOf(draft.game), { place }, isWhole && draft.isSaved, isWhole ? draft : undefined);
	if (!(await arrive(begun))) return false;
	onArrival?.();
	if (draft.typed) await edit(draft.typed, { place: "board" });
	return true;
}

/**
 * In a tree of its own, since it has the ids that the board has.
 * @param {HTMLElement} holder
 * @param {string} figure
 */
function showFigure(holder, figure) {
	const tree = holder.shadowRoot ?? holder.attachShadow({ mode: "open" });
	tree.innerHTML = figure;
	$("svg", tree).style.cssText = "display: block; width: 100%; height: 100%";
}

async function offerStarts() {
	const reply = await engines.editing.ask("presets", {});
	if ("refusal" in reply) return refuse(reply.refusal, { place: "board" });
	const make = () => fromTemplate("#preset");
	showEach($("#presets"), reply.presets, make, (button, { name, title, about, figure }) => {
		button.dataset.preset = name;
		showFigure($(".figure", button), figure);
		$("b", button).textContent = title;
		$("small", button).textContent = about;
		button.onclick = () => beginPreset(name);
	});
	dismissRefusal();
	if (startDialog.open) return;
	// The last paste would bring back cards that have since been removed.
	field("#cells").value = "";
	startDialog.showModal();
}

$("#new").onclick = () => busyWith(offerStarts());
$("#close").onclick = () => startDialog.close();

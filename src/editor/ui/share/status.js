// Whether the work in hand is safe, what can be undone, and the list of other drafts.
/** @import { View } from "../engine/types.js" */

import { $, fromTemplate, showEach, showText } from "../base/dom.js";
import { say, vocabulary } from "../base/i18n.js";
import { hasTypingInHand, session, showViews } from "../session/session.js";
import { beginDraft, startDialog } from "../start/start.js";
import { synopsisOf } from "../start/synopsis.js";
import { discardDrafts, otherDrafts } from "../storage/drafts.js";
import { keep, saved, steps, unkept } from "../storage/history.js";
import { arePicturesKept } from "../storage/picture-store.js";
import { saveGameFile } from "./save.js";

/** @param {View} view */
export function showKept({ game }) {
	keep();
	const isSaved = saved.has(game);
	$("#save").classList.toggle("unsaved", !isSaved);
	const drafted = arePicturesKept() ? "editor-kept-draft" : "editor-kept-without-pictures";
	const unsaved = unkept.has(steps.now?.key ?? "") ? "editor-kept-nowhere" : drafted;
	showText($("#kept"), say(isSaved ? "editor-kept-saved" : unsaved));
	// A disabled button would drop the focus.
	$("#undo").setAttribute("aria-disabled", `${steps.past.length === 0}`);
	$("#redo").setAttribute("aria-disabled", `${steps.future.length === 0}`);
}

function showDrafts() {
	const drafts = otherDrafts(session.view?.game);
	const dates = new Intl.DateTimeFormat(vocabulary.language, { dateStyle: "medium", timeStyle: "medium" });
	$("#drafts").hidden = drafts.length === 0;
	const make = () => fromTemplate("#draft");
	showEach($("#drafts ul"), drafts, make, (item, draft) => {
		const time = dates.format(draft.time);
		$("b", item).textContent = draft.title;
		const synopsis = synopsisOf(draft, steps.now ? [...drafts, steps.now] : drafts);
		$(".synopsis", item).textContent = synopsis;
		$("small", item).textContent = draft.isUndone ? say("editor-draft-undone", { time }) : time;
		$(".file", item).onclick = async () => {
			if (await beginDraft(draft)) return;
			// One that this editor cannot open is still the user's work.
			saveGameFile({ game: draft.game, fileName: "snakes.json" });
		};
		$(".quiet", item).onclick = ({ detail }) => {
			const question = say("editor-draft-discard-sure", { title: draft.title });
			if (detail > 1 || !confirm(`${question}\n${synopsis}`)) return;
			discardDrafts(draft.game);
			$("#close").focus();
			showDrafts();
		};
	});
}

$("#new").addEventListener("click", showDrafts);

addEventListener("storage", ({ key }) => {
	if (!steps.now) return;
	if (key === null || key === steps.now.key) showViews();
	if (startDialog.open) showDrafts();
});

addEventListener("beforeunload", (event) => {
	if (session.view && (!saved.has(session.view.game) || unkept.size > 0 || hasTypingInHand())) event.preventDefault();
});

// Puts the views in order, and starts the editor.

import { busyWith } from "../base/busy.js";
import { $, all, field, showOptions } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { showAction } from "../board/actions.js";
import { showBoard, showBubble } from "../board/board.js";
import { showLength } from "../board/length.js";
import { showDeck } from "../cards/deck.js";
import { showPairs } from "../cards/pairs.js";
import "../start/facts.js";
import { engines } from "../engine/engine.js";
import { showResults } from "../results/results.js";
import { dropStaleChoice } from "../session/selection.js";
import { drawThemes, showLook } from "../settings/look.js";
import { showScenarios } from "../settings/scenarios.js";
import { isLinked, playLinked } from "../share/linked.js";
import { showKept } from "../share/status.js";
import { otherDrafts } from "../storage/drafts.js";
import { KEYS, withStorage } from "../storage/formats.js";
import { lastDraft, restoreSteps } from "../storage/history.js";
import { sweepPicturesHourly } from "../storage/picture-store.js";
import "../board/keys.js";
import { awaitTyping } from "../board/typing.js";
import { dropStalePoster } from "../share/print.js";
import "../import/open.js";
import { say, setVocabulary, vocabulary } from "../base/i18n.js";
import { showSquare } from "../board/square.js";
import { showPictures } from "../pictures/pictures.js";
import { showProblems } from "../session/problems.js";
import { begin, onView, retell, session, showViews, travel } from "../session/session.js";
import { showPlayers, showSettings } from "../settings/settings.js";
import { showPreview } from "../share/preview.js";
import { dropStaleLink } from "../share/share.js";
import { takeExample } from "../start/example.js";
import { beginDraft, beginPreset } from "../start/start.js";

const ownLanguage = field("#editor-language");
const ownLanguages = [withStorage(() => localStorage.getItem(KEYS.language)) ?? "", ...navigator.languages];

/** @param {string[]} wanted The reader's languages, the best first. */
async function loadLanguage(wanted) {
	const reply = await engines.editing.ask("vocabulary", { wanted });
	if ("refusal" in reply) return false;
	setVocabulary(reply);
	showOptions(ownLanguage, vocabulary.languages);
	showOptions($("#sheets"), vocabulary.sheets);
	ownLanguage.value = vocabulary.language;
	return true;
}

function sayItCannotRun() {
	const sentences = all("#unable p");
	const inLanguage = (/** @type {string} */ tag) => sentences.filter(({ lang }) => lang === tag.split("-")[0]);
	const [best] = [...ownLanguages, "en"].flatMap(inLanguage);
	$("#unable").replaceChildren(best);
	$("#unable").hidden = false;
}

async function start() {
	$("#unable").toggleAttribute("data-parsed", true);
	if (!(await loadLanguage(ownLanguages))) return sayItCannotRun();
	await (isLinked ? playLinked(startEditor) : startEditor(takeExample()));
}

/** @param {string} [game] That of a link or an example, to begin with in place of the last draft. */
async function startEditor(game) {
	const draft = game ? undefined : lastDraft();
	const isResumed = draft && (await beginDraft(draft, restoreSteps));
	const isGiven = game && (await begin(() => engines.editing.ask("view", { game }), { place: "board" }, true));
	if (!isResumed && !isGiven && !(await beginPreset())) return sayItCannotRun();
	if (!isResumed) restoreSteps();
	showViews();
	notify([
		...(game && !isGiven ? [say("editor-link-cut-short")] : []),
		...(isResumed && !draft.isSaved ? [say("editor-resumed")] : []),
		...(otherDrafts(session.view?.game).length > 0 ? [say("editor-other-drafts")] : []),
	]);
	$("#editor").hidden = false;
	sweepPicturesHourly();
	await drawThemes();
}

const ofTheBoard = [showBoard, dropStaleChoice, showSquare, showAction];
const ofThePanels = [
	showDeck,
	showPairs,
	showPictures,
	showLook,
	showSettings,
	showPlayers,
	showScenarios,
	showProblems,
];
const afterwards = [showBubble, awaitTyping, showKept, dropStalePoster, dropStaleLink, showPreview, showResults];
for (const show of [showLength, ...ofTheBoard, ...ofThePanels, ...afterwards]) onView(show);

$("#undo").onclick = () => travel("past", "future");
$("#redo").onclick = () => travel("future", "past");
ownLanguage.onchange = () => {
	withStorage(() => localStorage.setItem(KEYS.language, ownLanguage.value));
	busyWith(loadLanguage([ownLanguage.value]).then(retell));
};

busyWith(start());

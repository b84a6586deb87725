// Saving, printing, and keeping track of what would be lost.
/** @import { View } from "./types.js" */
/** @import { Origin } from "./session.js" */
import { busyWith } from "./busy.js";
import { $, all, element, showText } from "./dom.js";
import { discardDrafts, keepDraft } from "./drafts.js";
import { engines } from "./engine.js";
import { notify, whileWorking } from "./notices.js";
import { afterActions, refuse, session, showViews } from "./session.js";
import { say } from "./words.js";

/** The files that can be opened again. */
const WHOLE_COPIES = ["page", "game"];

let draftKept = { game: "", isSaved: false, isStored: false };

/**
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} content
 */
function download(name, type, content) {
	const href = URL.createObjectURL(new Blob([content], { type }));
	Object.assign(element("a"), { href, download: name }).click();
	setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} game
 * @param {string} kind
 */
function exported(game, kind) {
	return whileWorking(engines.saving, engines.saving.ask("export", { game, kind }));
}

/**
 * The game file needs no engine, so there is always something to save.
 * @param {{ game: string, fileName: string }} view
 */
export function saveGameFile({ game, fileName }) {
	download(fileName, "application/json", game);
	session.saved.add(game);
}

/**
 * @param {string} kind
 * @param {Origin} origin
 */
async function save(kind, origin) {
	const view = await afterActions();
	if (!view) return;
	const reply = kind === "game" ? undefined : await exported(view.game, kind);
	if (!reply) {
		saveGameFile(view);
		notify([say("editor-saved-whole", { name: view.fileName })]);
	} else if (!("refusal" in reply)) {
		download(reply.name, reply.mediaType, reply.file);
		if (WHOLE_COPIES.includes(kind)) session.saved.add(view.game);
		notify([
			say(WHOLE_COPIES.includes(kind) ? "editor-saved-whole" : "editor-saved", { name: reply.name }),
			...reply.notes,
		]);
	} else {
		if (kind === "page") saveGameFile(view);
		refuse(reply.refusal, origin);
		if (kind === "page") notify([say("editor-saved-instead", { name: view.fileName })]);
		return;
	}
	// A refusal elsewhere says what is not in the file.
	if (session.refusal?.place === origin.place) session.refusal = undefined;
	showViews();
}

async function printPoster() {
	const view = await afterActions();
	if (!view) return;
	const reply = await exported(view.game, "poster");
	if ("refusal" in reply) return refuse(reply.refusal, { place: "board" });
	document.querySelector("#printer")?.remove();
	const printer = Object.assign(element("iframe"), { id: "printer", title: say("editor-print"), inert: true });
	printer.setAttribute("sandbox", "allow-same-origin allow-modals");
	printer.srcdoc = new TextDecoder().decode(reply.file);
	await new Promise((loaded) => {
		printer.onload = loaded;
		$("main").append(printer);
	});
	printer.contentWindow?.print();
}

/** @param {View} view */
export function showKept({ game, file }) {
	const isSaved = session.saved.has(game);
	if (game !== draftKept.game || isSaved !== draftKept.isSaved) {
		draftKept = { game, isSaved, isStored: keepDraft({ game, title: file.title, time: Date.now(), isSaved }) };
		if (isSaved) discardDrafts(game);
	}
	$("#save").classList.toggle("unsaved", !isSaved);
	const unsaved = draftKept.isStored ? "editor-kept-draft" : "editor-kept-nowhere";
	showText($("#kept"), say(isSaved ? "editor-kept-saved" : unsaved));
}

$("#save").onclick = () => busyWith(save("page", { place: "board" }));
$("#print").onclick = () => busyWith(printPoster());
for (const button of all("[data-export]")) {
	button.onclick = () => busyWith(save(button.dataset.export ?? "", { place: "share" }));
}

addEventListener("beforeunload", (event) => {
	if (session.view && !session.saved.has(session.view.game)) event.preventDefault();
});

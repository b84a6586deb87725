// Opened by a link, the editor shows that game alone. It reads and writes no draft until it is asked to edit.

import { busyWith } from "../base/busy.js";
import { $, element } from "../base/dom.js";
import { say, vocabulary } from "../base/i18n.js";
import { engines } from "../engine/engine.js";
import { gameIn, holdsGame, KEYS, partsOf, withStorage } from "../storage/formats.js";

export const isLinked = holdsGame(location.hash);
const isHomework = partsOf(location.hash).kind === "homework";

/**
 * The link's game and its page, or why there is none.
 * @returns {Promise<{ game?: string, page?: string, reasons?: string[] }>}
 */
async function unpacked() {
	const file = await gameIn(location.hash, vocabulary.gameLimit);
	if (file === "cut-short") return { reasons: [say("editor-link-cut-short"), say("editor-link-cut-short-advice")] };
	if (file === "too-large") return { reasons: [say("editor-link-too-large")] };
	const game = new TextDecoder().decode(file);
	const reply = await engines.preview.ask("export", { game, kind: partsOf(location.hash).kind });
	if ("refusal" in reply) return { reasons: [say("editor-link-refused"), ...reply.refusal.reasons] };
	return { game, page: new TextDecoder().decode(reply.file) };
}

/**
 * In a frame that can reach nothing of the editor's, and so none of its storage.
 * @param {string} page
 */
function showPage(page) {
	const { title } = new DOMParser().parseFromString(page, "text/html");
	const frame = Object.assign(element("iframe"), { id: "play", title, srcdoc: page });
	frame.setAttribute("sandbox", `allow-scripts allow-modals${isHomework ? " allow-downloads" : ""}`);
	frame.setAttribute("allow", `fullscreen *${isHomework ? "; web-share *" : ""}`);
	lendTo(frame);
	document.title = title;
	$("#link-fault").replaceWith(frame);
	return new Promise((loaded) => {
		frame.onload = () => loaded(frame.focus());
	});
}

/** @param {(game?: string) => Promise<void>} startEditor */
export async function playLinked(startEditor) {
	const { game, page, reasons = [] } = await unpacked();
	$("#linked").hidden = false;
	$("#to-editor").textContent = say(game ? "editor-link-edit" : "editor-link-make-own");
	// The editor would show a pupil the answers.
	$("#to-editor").hidden = isHomework;
	$("#to-editor").onclick = () => {
		// Back then returns to the game, and a reload stays in the editor.
		history.pushState(null, "", location.href.split("#")[0]);
		$("#linked").remove();
		document.title = "snakes";
		busyWith(startEditor(game));
	};
	if (page) await showPage(page);
	else $("#link-fault").append(...reasons.map((reason) => Object.assign(element("p", reason), { dir: "auto" })));
}

// A browser loads nothing anew for an address that differs only in its fragment.
addEventListener("hashchange", ({ oldURL, newURL }) => {
	if ([oldURL, newURL].some((address) => holdsGame(new URL(address).hash))) location.reload();
});

/**
 * The frame has no address and no storage, so the editor lends it both, for the page's own script to use.
 * The frame's name hands it the link, the move and what is kept, and it reports each change.
 * @param {HTMLIFrameElement} frame Before it is loaded.
 */
function lendTo(frame) {
	const stored = withStorage(() => Object.entries(localStorage));
	const kept = stored?.flatMap(([key, record]) =>
		key.startsWith(KEYS.linkedPage) ? [[key.slice(KEYS.linkedPage.length), record]] : [],
	);
	const { game, move } = partsOf(location.hash);
	const link = location.href.split("#")[0] + game;
	frame.name = `snakes-link:${link} #${move} snakes-kept:${kept ? JSON.stringify(Object.fromEntries(kept)) : ""}`;
	addEventListener("message", ({ source, data }) => {
		if (source !== frame.contentWindow || !data?.kept) return;
		const key = KEYS.linkedPage + data.kept;
		withStorage(() => (data.record ? localStorage.setItem(key, data.record) : localStorage.removeItem(key)));
	});
}

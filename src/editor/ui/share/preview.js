// The real page, in a frame that can reach nothing of the editor's.
/** @import { View } from "../engine/types.js" */

import { keptFresh, pause } from "../base/busy.js";
import { $, showText } from "../base/dom.js";
import { say, vocabulary } from "../base/i18n.js";
import { weightOf } from "../base/stand-ins.js";
import { engines } from "../engine/engine.js";
import { gameInHand, session } from "../session/session.js";
import { exported } from "./files.js";

/** The board and the length come first, and typing comes in bursts. */
const PREVIEW_DELAY = 250;
/** In characters of pictures. */
const HEAVY = 500_000;

/** @type {HTMLIFrameElement} */
const frame = $("#preview");
let previewed = "";
let isFrameInView = false;

const refreshPreview = keptFresh(async () => {
	const asked = previewed;
	await pause(PREVIEW_DELAY);
	if (asked !== previewed) return;
	const reply = await exported(engines.preview, gameInHand(), "page");
	if (asked !== previewed) return;
	showText($("#trial-note"), "refusal" in reply ? reply.refusal.reasons.join(" ") : say("editor-preview-about"));
	frame.classList.remove("stale");
	await load("refusal" in reply ? "" : new TextDecoder().decode(reply.file));
});

/**
 * Taken out and put back, a frame adds no step to the browser's Back button.
 * @param {string} page
 */
function load(page) {
	frame.remove();
	frame.srcdoc = page;
	$("#trial").append(frame);
	return new Promise((loaded) => frame.addEventListener("load", loaded, { once: true }));
}

/** @param {View} view */
export function showPreview({ game, scrolls }) {
	if (vocabulary.language + game === previewed) return;
	showText($("#trial-note"), say("editor-preview-about"));
	// The page of a large board, or of many photos, is slow to load, so it waits until it is looked at.
	if ((scrolls || weightOf(game) > HEAVY) && !isFrameInView) {
		previewed = "";
		return frame.classList.add("stale");
	}
	previewed = vocabulary.language + game;
	engines.preview.stop(PREVIEW_DELAY);
	refreshPreview();
}

new IntersectionObserver((entries) => {
	isFrameInView = entries.at(-1)?.isIntersecting ?? false;
	if (session.view) showPreview(session.view);
}).observe($("#trial"));

$("#try").onclick = () => {
	$("#trial-heading").focus({ preventScroll: true });
	$("#trial").scrollIntoView();
};

$("#back").onclick = () => {
	$("#canvas").focus({ preventScroll: true });
	scrollTo(0, 0);
};

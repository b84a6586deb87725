// Printing. The poster takes the editor's place on paper, since not every browser prints a frame.
/** @import { View } from "./types.js" */
import { busyWith, pause } from "./busy.js";
import { $, all, element } from "./dom.js";
import { engines } from "./engine.js";
import { exported } from "./files.js";
import { notify, whileWorking } from "./notices.js";
import { afterActions, refuse } from "./session.js";

const POSTER_ALONE = "body > :not(#printer) { display: none } #printer { display: contents }";
/** Not every browser tells of a picture that is not on show. */
const LONGEST_LOAD = 2000;

/** @type {HTMLStyleElement} */
const ownStyle = $("style");
const paperStyle = document.head.appendChild(Object.assign(element("style"), { media: "print" }));
/** A tree of its own, since the poster has the ids and the classes that the editor has. */
const paper = $("#printer").attachShadow({ mode: "open" });
let onPaper = "";

/**
 * Settles once its pictures have loaded.
 * @param {string} html
 */
function layOnPaper(html) {
	const poster = new DOMParser().parseFromString(html, "text/html");
	const styles = all("style", poster.head);
	// Rules for the sheet and for the root have no effect inside such a tree.
	paperStyle.textContent = [...styles.map((style) => style.textContent), POSTER_ALONE].join("\n");
	ownStyle.media = "screen";
	const root = element("div");
	for (const { name, value } of [...poster.documentElement.attributes, ...poster.body.attributes]) {
		root.setAttribute(name, value);
	}
	root.dir ||= "ltr";
	root.style.display = "contents";
	root.append(...poster.body.children);
	const settled = (/** @type {Element} */ image) =>
		new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle }));
	const loaded = Promise.all(all("image", root).map(settled));
	paper.replaceChildren(...styles, root);
	return Promise.race([loaded, pause(LONGEST_LOAD)]);
}

async function printPoster() {
	const view = await afterActions();
	if (!view) return;
	const reply = await whileWorking(engines.saving, exported(engines.saving, view.game, "poster"));
	if ("refusal" in reply) return refuse(reply.refusal, { place: "board" });
	onPaper = view.game;
	await layOnPaper(new TextDecoder().decode(reply.file));
	if (!onPaper) return;
	notify(reply.notes);
	print();
}

/**
 * A browser may print long after it was asked to, so the poster stays until the game changes.
 * @param {View} view
 */
export function dropStalePoster({ game }) {
	if (!onPaper || game === onPaper) return;
	onPaper = "";
	paper.replaceChildren();
	paperStyle.textContent = "";
	ownStyle.media = "";
}

for (const button of all("#print, #print-sheets")) button.onclick = () => busyWith(printPoster());

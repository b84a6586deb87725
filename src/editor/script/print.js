// Printing. The poster takes the editor's place on paper, since not every browser prints a frame.
/** @import { View } from "./types.js" */
import { busyWith } from "./busy.js";
import { $, all, element } from "./dom.js";
import { engines } from "./engine.js";
import { whileWorking } from "./notices.js";
import { afterActions, refuse } from "./session.js";

const POSTER_ALONE = "body > :not(#printer) { display: none } #printer { display: contents }";

/** @type {HTMLStyleElement} */
const ownStyle = $("style");
const paperStyle = document.head.appendChild(Object.assign(element("style"), { media: "print" }));
/** A tree of its own, since the poster has the ids and the classes that the editor has. */
const paper = $("#printer").attachShadow({ mode: "open" });
let onPaper = "";

/** @param {string} html */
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
	paper.replaceChildren(...styles, root);
}

async function printPoster() {
	const view = await afterActions();
	if (!view) return;
	const reply = await whileWorking(engines.saving, engines.saving.ask("export", { game: view.game, kind: "poster" }));
	if ("refusal" in reply) return refuse(reply.refusal, { place: "board" });
	layOnPaper(new TextDecoder().decode(reply.file));
	onPaper = view.game;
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

$("#print").onclick = () => busyWith(printPoster());

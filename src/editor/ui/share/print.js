// Printing. The poster and the cards take the editor's place on paper, since not every browser prints a frame.
/** @import { View } from "../engine/types.js" */

import { busyWith, pause } from "../base/busy.js";
import { $, all, element, field } from "../base/dom.js";
import { notify, whileWorking } from "../base/notices.js";
import { engines } from "../engine/engine.js";
import { afterActions, refuse, session } from "../session/session.js";
import { exported } from "./files.js";

const POSTER_ALONE = "body > :not(#printer) { display: none } #printer { display: contents }";
/** Whichever way the poster lies. */
const UPRIGHT_CARDS = "@page cards { size: portrait }";
/** Not every browser tells of a picture that is not on show. */
const LONGEST_LOAD = 2000;

/** @type {HTMLStyleElement} */
const ownStyle = $("style");
const paperStyle = document.head.appendChild(Object.assign(element("style"), { media: "print" }));
/** A tree of its own, since the poster has the ids and the classes that the editor has. */
const paper = $("#printer").attachShadow({ mode: "open" });
/** The order that is on paper, or on its way there. */
let onPaper = "";

/**
 * All that decides what is printed.
 * @param {View} view
 */
const orderOf = ({ game }) => field("#sheets").value + game;

/**
 * Settles once its pictures have loaded.
 * @param {ArrayBuffer} file
 * @param {ShadowRoot} tree
 */
function layIn(file, tree) {
	const sheets = new DOMParser().parseFromString(new TextDecoder().decode(file), "text/html");
	const root = element("div");
	for (const { name, value } of [...sheets.documentElement.attributes, ...sheets.body.attributes]) {
		root.setAttribute(name, value);
	}
	root.dir ||= "ltr";
	root.style.display = "contents";
	root.append(...sheets.body.children);
	const settled = (/** @type {Element} */ image) =>
		new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle }));
	const loaded = Promise.all(all("image", root).map(settled));
	tree.replaceChildren(...all("style", sheets.head), root);
	return Promise.race([loaded, pause(LONGEST_LOAD)]);
}

/**
 * @param {ArrayBuffer} poster
 * @param {ArrayBuffer} [cards]
 */
function layOnPaper(poster, cards) {
	const loading = [layIn(poster, paper)];
	// Rules for the sheet and for the root have no effect inside such a tree.
	const rules = [...paper.querySelectorAll("style")].map((style) => style.textContent);
	paperStyle.textContent = [...rules, POSTER_ALONE, UPRIGHT_CARDS].join("\n");
	ownStyle.media = "screen";
	if (cards) {
		// The poster's later sheets run past the end of its box, so whatever came after that box would lie over them.
		const holder = $("main", paper).appendChild(element("div"));
		holder.style.cssText = "page: cards; break-before: page";
		loading.push(layIn(cards, holder.attachShadow({ mode: "open" })));
	}
	return Promise.all(loading);
}

/** Puts all that a table needs on paper. Returns what there is to say of it, unless it was refused or overtaken. */
async function prepare() {
	const view = await afterActions();
	if (!view) return;
	const order = orderOf(view);
	onPaper = order;
	const kinds = view.asks && view.deck.length > 0 ? ["poster", "cards"] : ["poster"];
	const made = [];
	for (const kind of kinds) {
		const reply = await whileWorking(engines.saving, exported(engines.saving, view.game, kind));
		if ("refusal" in reply) return refuse(reply.refusal, { place: "board" });
		made.push(reply);
	}
	if (onPaper === order) await layOnPaper(made[0].file, made[1]?.file);
	return onPaper === order ? made.flatMap(({ notes }) => notes) : undefined;
}

async function printSheets() {
	const notes = await prepare();
	if (!notes) return;
	notify(notes);
	print();
}

/**
 * A browser may print long after it was asked to, so the poster stays until the game or the poster's size changes.
 * @param {View} view
 */
export function dropStalePoster(view) {
	if (onPaper && orderOf(view) !== onPaper) dropPoster();
}

export function dropPoster() {
	onPaper = "";
	paper.replaceChildren();
	paperStyle.textContent = "";
	ownStyle.media = "";
}

$("#sheets").onchange = () => {
	if (!onPaper || !session.view) return;
	dropStalePoster(session.view);
	busyWith(prepare());
};

for (const button of all("#print, #print-sheets")) button.onclick = () => busyWith(printSheets());

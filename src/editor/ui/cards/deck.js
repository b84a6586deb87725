// The list of questions, which takes the board's place. One card at a time is open, with the form under its row.
/** @import { CardView } from "../engine/api.js" */
/** @import { View } from "../engine/types.js" */

import { $, all, field, fromTemplate, showEach, showText } from "../base/dom.js";
import { say, vocabulary } from "../base/i18n.js";
import { showPicture } from "../base/stand-ins.js";
import { choose } from "../session/selection.js";
import { afterActions, edit, releaseFields, session, showValue, showViews } from "../session/session.js";
import { BLANK, plainForm, showCardForm } from "./card-form.js";

const [form, list, find, place] = [$("#card"), $("#cards"), field("#find"), field("#card-place")];
/** Just past the deck's end, it is a new card that has no words yet. @type {number | undefined} */
let open;
/** What each row was last shown with. In a long deck, nearly all stay as they are. @type {WeakMap<Element, unknown[]>} */
const onRows = new WeakMap();

/** @param {string} text */
const folded = (text) =>
	text
		.normalize("NFD")
		.replace(/\p{Mn}/gu, "")
		.toLowerCase();

export function openedCard() {
	return open;
}

/** @param {number} [index] */
function openCard(index) {
	open = index;
	session.refusal = undefined;
	releaseFields();
	showViews();
	if (index !== undefined) list.children[index]?.scrollIntoView({ block: "nearest" });
}

/** @param {number} index */
function cardRow(index) {
	const row = fromTemplate("#card-row");
	$(".number", row).textContent = `${index + 1}`;
	$("button", row).onclick = () => openCard(open === index ? undefined : index);
	return row;
}

/**
 * @param {HTMLElement} row
 * @param {CardView} card
 * @param {number} index
 * @param {string} sought
 */
function showRow(row, card, index, sought) {
	const state = [card, index === open, sought, vocabulary.language];
	if (onRows.get(row)?.every((part, at) => part === state[at])) return;
	onRows.set(row, state);
	const { fields, picture, isUnfinished } = card;
	const texts = [fields.text, fields.answer, fields.wrong, fields.also, fields.explanation];
	row.hidden = sought !== "" && index !== open && !folded(texts.join("\n")).includes(sought);
	row.classList.toggle("unfinished", isUnfinished);
	row.classList.toggle("open", index === open);
	$("button", row).setAttribute("aria-expanded", `${index === open}`);
	showText($(".text", row), plainForm(card, fields.text) || say(picture ? "editor-picture-alone" : "editor-card-new"));
	showPicture($(".thumb", row), picture);
	showText($(".answer", row), plainForm(card, fields.answer));
}

/**
 * @param {CardView} card
 * @param {number} index
 * @param {number} count
 */
function showForm(card, index, count) {
	const focused = /** @type {HTMLElement} */ (document.activeElement);
	const hadFocus = form.contains(focused);
	if (form.parentElement !== list.children[index]) list.children[index].append(form);
	if (hadFocus) focused.focus({ preventScroll: true });
	showCardForm({ on: "card", at: index }, card);
	showValue(place, `${index + 1}`);
	$("#card-tools").hidden = index === count;
	$("#card-up").setAttribute("aria-disabled", `${index === 0}`);
	$("#card-down").setAttribute("aria-disabled", `${index === count - 1}`);
}

/** @param {View} view */
export function showDeck({ deck }) {
	$("[data-export=cards]").hidden = deck.length === 0;
	showText($("#card-count"), deck.length > 0 ? `${deck.length}` : "");
	if (open !== undefined && open > deck.length) open = undefined;
	if ($("#deck").hidden) return;
	form.hidden = open === undefined;
	if (open === undefined) $("#deck").append(form);

	const cards = open === deck.length ? [...deck, BLANK] : deck;
	find.hidden = deck.length < 8 && find.value === "";
	const sought = folded(find.value.trim());
	showEach(list, cards, cardRow, (row, card, index) => showRow(row, card, index, sought));
	$("#no-cards").hidden = cards.length > 0;
	$("#none-found").hidden = cards.length === 0 || $("li:not([hidden])", list) !== null;
	if (open !== undefined) showForm(cards[open], open, deck.length);
}

/** @param {"board" | "deck"} side */
export function turnTo(side) {
	const isDeck = side === "deck";
	open = undefined;
	find.value = "";
	$("#show-board").setAttribute("aria-pressed", `${!isDeck}`);
	$("#show-deck").setAttribute("aria-pressed", `${isDeck}`);
	for (const part of all("#deck, #asking")) part.hidden = !isDeck;
	for (const part of all("#canvas, #hint, #square")) part.hidden = isDeck;
	choose();
}

/** @param {(index: number) => string} placeOf From 1, as the list counts. */
async function moveCard(placeOf) {
	await afterActions();
	if (open === undefined) return;
	const [to, { top }] = [placeOf(open), form.getBoundingClientRect()];
	if (!(await edit({ kind: "move-card", card: open, place: to }, { place: "card" }))) return;
	openCard(Number(to) - 1);
	// The button stays under the pointer, for the next press.
	list.scrollBy(0, form.getBoundingClientRect().top - top);
}

$("#add-card").onclick = async () => {
	find.value = "";
	openCard((await afterActions())?.deck.length);
	$("#text").focus();
};

$("#remove-card").onclick = ({ detail }) => {
	// The second half of a double click may be meant for what was here before.
	if (open === undefined || detail > 1) return;
	const card = open;
	const beside = list.children[card + 1] ? list.children[card] : list.children[card - 1];
	(beside ? $("button", beside) : $("#add-card")).focus();
	openCard();
	edit({ kind: "remove-card", card }, { place: "board" });
};

$("#card-up").onclick = () => moveCard((index) => `${Math.max(index, 1)}`);
$("#card-down").onclick = () => moveCard((index) => `${Math.min(index + 2, session.view?.deck.length ?? 1)}`);
place.onchange = () => moveCard(() => place.value);
find.oninput = () => openCard();
$("#show-board").onclick = () => turnTo("board");
$("#show-deck").onclick = () => turnTo("deck");

form.onkeydown = ({ key, ctrlKey, metaKey, isComposing }) => {
	if (key === "Enter" && (ctrlKey || metaKey)) $("#add-card").click();
	if (key !== "Escape" || isComposing || open === undefined) return;
	$("button", list.children[open]).focus();
	openCard();
};

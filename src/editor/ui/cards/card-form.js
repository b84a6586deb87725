// The one form for a card, which moves to the chosen square or to the deck's open card. All its fields are one edit.
/** @import { CardAt, CardForm, CardView } from "../engine/api.js" */
import { alternativesIn, markTyped } from "../../../page/quiz/marker.js";
import { $, all, field, showOptions, showText } from "../base/dom.js";
import { isolated, say, vocabulary } from "../base/i18n.js";
import { editAsTyped, session, showTick, showValue } from "../session/session.js";

/** @type {CardView} */
export const BLANK = {
	fields: {
		text: "",
		answer: "",
		wrong: "",
		also: "",
		alsoBackwards: "",
		explanation: "",
		exact: false,
		within: "",
		keepsOrder: false,
		place: "",
	},
	picture: null,
	isUnfinished: false,
	places: [],
	formulas: null,
};

const VERDICTS = { right: "editor-card-try-right", again: "editor-card-try-again", wrong: "editor-card-try-wrong" };

const [form, more, tried, also] = [$("#card-form"), $("#more-answers"), field("#tried"), field("#also")];
/** @type {HTMLInputElement[]} */
const controls = all("[data-field]", form);
/** @type {{ at: CardAt, card: CardView }} */
let shown = { at: { on: "square", at: 0 }, card: BLANK };

const nameOf = (/** @type {HTMLElement} */ control) => /** @type {keyof CardForm} */ (control.dataset.field);
const valueIn = (/** @type {HTMLInputElement} */ control) =>
	control.type === "checkbox" ? control.checked : control.value;
const linesOf = (/** @type {string} */ text) => text.split("\n").flatMap((line) => line.trim() || []);

/** What the form shows, which the engine may have refused. */
function fieldsShown() {
	return /** @type {CardForm} */ (Object.fromEntries(controls.map((one) => [nameOf(one), valueIn(one)])));
}

/** A field that holds something stays in sight, since it is saved. So does the one with the focus. */
function showFieldsThatApply() {
	const { answer, wrong, also, exact } = fieldsShown();
	const [hasAnswer, hasChoices] = [answer.trim() !== "", wrong.trim() !== ""];
	const isTyped = hasAnswer && !hasChoices;
	const isOrderForced = shown.card.places.length > 0 && !shown.card.fields.keepsOrder;
	/** @type {Record<keyof CardForm, boolean>} */
	const applies = {
		text: true,
		answer: true,
		wrong: true,
		explanation: true,
		also: isTyped,
		alsoBackwards: isTyped && shown.at.on === "card" && Boolean(session.view?.deckForm.bothWays),
		exact: isTyped,
		within: isTyped && !exact && /\p{N}/u.test(answer + also),
		keepsOrder: hasChoices && !isOrderForced,
		place: shown.card.places.length > 0,
	};
	for (const control of controls) {
		const holdsSomething = nameOf(control) !== "place" && Boolean(valueIn(control));
		const isInUse = holdsSomething || control === document.activeElement;
		control.closest("label")?.toggleAttribute("hidden", !applies[nameOf(control)] && !isInUse);
	}
	$("#typed-answers").hidden = !$("#typed-answers label:not([hidden])");
	$("#try-answer").hidden = !isTyped;
	const isQuestion = shown.at.on === "card" || controls.some((one) => nameOf(one) !== "text" && valueIn(one));
	more.hidden = !isQuestion && !more.matches(":focus-within");

	const chosen = applies.place ? "editor-card-chosen-in-order" : "editor-card-chosen";
	showText($("#card-kind"), say(hasChoices ? chosen : hasAnswer ? "editor-card-typed" : "editor-card-judged"));
}

/** The halves of an answer such as "sofa/couch" that are not accepted yet. */
function halvesOnOffer() {
	const { answer, wrong, also } = fieldsShown();
	return wrong.trim() || shown.card.formulas?.plain[answer]
		? []
		: alternativesIn(answer.trim()).filter((half) => !linesOf(also).includes(half));
}

function showOffer() {
	const halves = halvesOnOffer();
	const list = new Intl.ListFormat(vocabulary.language).format(halves.map(isolated));
	$("#accept-halves").hidden = halves.length === 0;
	showText($("#accept-halves"), say("editor-card-accept-halves", { list }));
}

/** @type {(card: CardView, text: string) => string} */
export const plainForm = ({ formulas }, text) => formulas?.plain[text] ?? text;

function showPreview() {
	const preview = shown.card.formulas?.preview ?? "";
	$("#card-preview").hidden = !preview;
	$("#card-preview div").innerHTML = preview;
	showText($("#formula-hint"), say("editor-card-formula-hint", { example: isolated("$\\frac{3}{4}$") }));
}

/** By the card as it is saved, and by the marker that a page has. */
function showVerdict() {
	const { answer, also, exact, within } = shown.card.fields;
	const [plain, ...others] = [answer, ...linesOf(also)].map((text) => plainForm(shown.card, text));
	const card = { answer: plain, also: others, exact, within: within ? Number(within) : undefined };
	const ofTheDeck = shown.at.on === "card" && session.view?.deckForm.languages[1];
	const language = ofTheDeck || (session.view?.file.language ?? "en");
	const marked = answer && tried.value.trim() ? markTyped(card, language, tried.value) : undefined;
	$("#tried-verdict").dataset.verdict = marked?.verdict ?? "";
	showText($("#tried-verdict b"), marked ? say(VERDICTS[marked.verdict]) : "");
	showText($("#tried-verdict span"), marked?.hint ? say(`hint-${marked.hint}`) : "");
}

/**
 * @param {CardAt} at
 * @param {CardView} card
 */
export function showCardForm(at, card) {
	const isInDeck = at.on === "card";
	if (at.on !== shown.at.on) {
		$(isInDeck ? "#card" : "#square-words").prepend(form);
		more.toggleAttribute("open", isInDeck);
	}
	if (at.on !== shown.at.on || at.at !== shown.at.at) tried.value = "";
	shown = { at, card };
	showText($("#text-label"), say(isInDeck ? "editor-card-text" : "editor-square-text"));
	showText($("#answer-label"), say(isInDeck ? "editor-card-answer" : "editor-square-answer"));
	showOptions($("#answer-place"), card.places);
	for (const control of controls) {
		const value = card.fields[nameOf(control)];
		if (typeof value === "boolean") showTick(control, value);
		else if (nameOf(control) === "place") showPlace(control, value);
		else showValue(control, value);
	}
	showFieldsThatApply();
	showOffer();
	showPreview();
	showVerdict();
}

/**
 * The answer keeps its place among choices that are shuffled, too.
 * @param {HTMLInputElement} menu
 * @param {string} place
 */
function showPlace(menu, place) {
	if (shown.card.places.length === 0) showOptions(menu, [{ value: place, label: "–" }]);
	showValue(menu, place);
}

for (const control of controls) editAsTyped(control, () => ({ kind: "write", card: shown.at, form: fieldsShown() }));
tried.oninput = showVerdict;

$("#accept-halves").onclick = () => {
	also.value = [...linesOf(also.value), ...halvesOnOffer()].join("\n");
	more.toggleAttribute("open", true);
	also.focus();
	also.dispatchEvent(new Event("input", { bubbles: true }));
};

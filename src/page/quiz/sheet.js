// The open question, and answering it by a choice or aloud.
import { randomBelow } from "../live/die.js";
import { $, data, every, refill } from "../player/page.js";
import { finishShowing, plainForm, showPrompt, showText } from "./deck.js";

/** @import { Card, Judgement, NearMiss, Reply } from "../player/types.js" */

/**
 * @typedef {object} Question
 * @property {Card} card
 * @property {string} [tried] Her near miss, if she has had one. It is empty if its text is not known.
 * @property {(event: NearMiss | Reply | Judgement) => void} answered
 * @property {(count: number) => number} [draw] Shuffles its choices, where they must come out the same again.
 * @property {boolean} [isShownOnly] Whether it is answered away from the screen.
 */

/**
 * Hook: a person has answered a card, or has nearly.
 * @type {((asked: Card, event: NearMiss | Reply | Judgement) => void)[]}
 */
export const whenAnswered = [];

/**
 * Hook: a question is put, or is put again.
 * @type {((question: Question) => void)[]}
 */
export const whenSheetOpens = [];

/** The steps of `fitting.css`. */
const FITTING_STEPS = ["tight", "tighter", "tightest"];

const sheet = $("#question");
/** @type {HTMLInputElement} */
export const typedField = $("#typed");
/** @type {HTMLInputElement} */
const aloudBox = $("#aloud");
/** A page with words on its squares has this button on their card, and lends it. */
const revealButton = $("#reveal");
const revealHome = revealButton.parentElement;

/** @type {Question | undefined} */
export let onSheet;

/** Keeps the whole of a long question in sight, by the fewest steps that it takes. */
export function fitSheet() {
	const { classList } = document.body;
	classList.remove(...FITTING_STEPS);
	const overflows = () => !sheet.hidden && sheet.getBoundingClientRect().bottom + scrollY + 4 > innerHeight;
	for (const step of FITTING_STEPS) if (overflows()) classList.add(step);
}

// The question has no size until the panel is shown.
requestAnimationFrame(fitSheet);
addEventListener("resize", fitSheet);

/**
 * It follows the player's own action, so it may scroll a course's page too, where a frame can reach below the screen.
 * @param {Element} part
 */
const attendTo = (part) => part.scrollIntoView({ block: "nearest" });

/** @param {NearMiss | Reply | Judgement} event */
export function respond(event) {
	if (!onSheet || onSheet.isShownOnly) return;
	const { card: asked, answered } = onSheet;
	if ("isRight" in event) {
		closeSheet();
		revealButton.hidden = true;
		$("#roll").focus({ preventScroll: true });
	}
	for (const listener of whenAnswered) listener(asked, event);
	answered(event);
	// A long question may have scrolled the board away.
	if ($(".game").getBoundingClientRect().top < 0) scrollTo(0, 0);
	attendTo(onSheet ? sheet : $("#verdict"));
}

/**
 * The second half of a double click on Roll may fall on a button that was not there before.
 * @param {() => void} act
 * @returns {(event: MouseEvent) => void}
 */
export const onFirstClick = (act) => (event) => (event.detail > 1 ? undefined : act());

/** @type {(group: number[], draw: (count: number) => number) => number[]} */
function shuffled(group, draw) {
	/** @type {number[]} */
	const order = [];
	for (const index of group) order.splice(draw(order.length + 1), 0, index);
	return order;
}

/** @param {Question} question */
function choiceButtons({ card: { answer, also = [], choices = [], groups = [], labels = [] }, draw = randomBelow }) {
	return groups
		.flatMap((group) => shuffled(group, draw))
		.map((index, place) => {
			const response = choices[index];
			const isRight = response === answer || also.includes(response);
			const button = Object.assign(document.createElement("button"), { tabIndex: 0 });
			button.dataset.choice = `${index}`;
			if (labels[place]) button.dataset.label = labels[place];
			showText(button.appendChild(document.createElement("bdi")), response);
			button.onclick = onFirstClick(() => respond({ kind: "response", response, isRight }));
			return button;
		});
}

/** @param {Card} asked */
export const answerLanguage = ({ languages }) => languages?.[1] ?? document.documentElement.lang;

/** @param {Question} question */
function layOut(question) {
	const { card: asked, isShownOnly = false } = question;
	const { choices = [], answer } = asked;
	const isTyped = choices.length === 0 && answer !== undefined;
	sheet.dataset.question = `${asked.number}`;
	sheet.classList.toggle("wordy", [asked.text, ...choices].map(plainForm).join("").length > 220);
	showPrompt($("#prompt"), asked);
	$(".answer bdi", sheet).textContent = typedField.value = "";
	refill($(".options", sheet), choiceButtons(question));
	$(".options", sheet).className = choices.some((choice) => plainForm(choice).length > 12) ? "options long" : "options";
	$(".answer", sheet).hidden = true;
	$(".typing", sheet).hidden = !isTyped || isShownOnly;
	const canJudge = choices.length === 0 && data.quiz.isJudged && !isShownOnly;
	$(".judging", sheet).hidden = !canJudge || (isTyped && !aloudBox.checked);
	$(".aloud", sheet).hidden = !canJudge || !isTyped;
	$("#go-on").hidden = choices.length > 0 || isTyped || data.quiz.isJudged;
	finishShowing(sheet, asked);
}

/** @param {Question} question */
export function openSheet(question) {
	if (onSheet?.card !== question.card) layOut(question);
	onSheet = question;
	$(".judging", sheet).prepend(revealButton);
	revealButton.hidden = $(".typing", sheet).hidden;
	for (const listener of whenSheetOpens) listener(question);
	$("#hint").hidden = question.tried === undefined;
	typedField.value ||= question.tried ?? "";
	sheet.hidden = false;
	document.body.classList.add("asking");
	fitSheet();
}

/** A screen reader hears the question when the focus comes. A phone's keyboard must not cover it unasked. */
export function attendToSheet() {
	const mayType = !$(".typing", sheet).hidden && !matchMedia("(pointer: coarse)").matches;
	(mayType ? typedField : sheet).focus({ preventScroll: true });
	attendTo(sheet);
}

export function closeSheet() {
	if (sheet.contains(document.activeElement)) $("#roll").focus({ preventScroll: true });
	onSheet = undefined;
	sheet.hidden = $("#hint").hidden = true;
	delete sheet.dataset.question;
	refill($(".options", sheet));
	revealHome?.append(revealButton);
	document.body.classList.remove("asking");
}

function revealAnswer() {
	showText($(".answer bdi", sheet), `${onSheet?.card.answer}`);
	$(".answer", sheet).hidden = false;
	$(".typing", sheet).hidden = $(".aloud", sheet).hidden = revealButton.hidden = $("#hint").hidden = true;
	fitSheet();
	$(".answer", sheet).focus({ preventScroll: true });
	attendTo(sheet);
}

aloudBox.onchange = () => {
	$(".judging", sheet).hidden = !aloudBox.checked;
	fitSheet();
	attendTo(sheet);
};
$("#right").onclick = $("#go-on").onclick = onFirstClick(() => respond({ kind: "judgement", isRight: true }));
$("#wrong").onclick = onFirstClick(() => respond({ kind: "judgement", isRight: false }));
revealButton.addEventListener(
	"click",
	onFirstClick(() => onSheet && revealAnswer()),
);

/**
 * A choice is picked by its label, or by its place unless that could be mistaken for its text. One with no label is
 * picked by its text.
 * @param {HTMLElement[]} buttons
 * @param {string} key in small letters
 */
function choiceForKey(buttons, key) {
	const nameOf = (/** @type {HTMLElement} */ button) =>
		button.dataset.label ?? button.textContent.replace(/[.()]/g, "");
	const named = buttons.filter((button) => nameOf(button).toLowerCase() === key);
	if (named.length > 0 || !buttons[0]?.dataset.label) return named.length === 1 ? named[0] : undefined;
	const places = buttons.some((button) => /\p{Nd}/u.test(button.textContent)) ? "abcdef" : "abcdef123456";
	return buttons[[...places].indexOf(key) % 6];
}

addEventListener("keydown", (event) => {
	const buttons = every("[data-choice]", sheet);
	const focused = /** @type {HTMLElement} */ (document.activeElement);
	if (
		event.repeat ||
		event.altKey ||
		event.ctrlKey ||
		event.metaKey ||
		focused.matches("input:not([type=checkbox]), select, textarea")
	)
		return;
	const picked = choiceForKey(buttons, event.key.toLowerCase());
	const arrow = sheet.contains(focused) ? ["ArrowUp", "ArrowDown"].indexOf(event.key) : -1;
	const neighbour = arrow < 0 ? undefined : (buttons[buttons.indexOf(focused) + (arrow || -1)] ?? buttons[0]);
	if (picked || neighbour) event.preventDefault();
	picked?.click();
	neighbour?.focus();
});

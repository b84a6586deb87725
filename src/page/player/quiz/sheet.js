// The open question, and the three ways to answer it: by a choice, by typing, or aloud.
import { back } from "../cursor.js";
import { randomBelow } from "../live/die.js";
import { $, bringIntoView, every, refill } from "../page.js";
import { showPrompt } from "./deck.js";
import { fitSheet } from "./fitting.js";
import { isTypedRight } from "./typed.js";

/** @import { Asked, Question } from "../types.js" */

/** In a course nobody judges herself: she chooses or types, and merely goes on from a prompt with no answer. */
export const asking = { isJudged: true };

/**
 * Told of each answer as a person gives it, also of one that corrects another. A spoken response is empty.
 * @type {((number: number, isRight: boolean, response: string) => void)[]}
 */
export const whenAnswered = [];

const sheet = $("#question");
/** @type {HTMLInputElement} */
const typedField = $("#typed");
/** A page with words on its squares has this button on their card, and lends it. */
const revealButton = $("#reveal");
const revealHome = revealButton.parentElement;

/** @type {{ asked: Asked, then: (isRight: boolean) => void } | undefined} */
export let onSheet;

/**
 * @param {Question} question
 * @returns {Asked}
 */
export function shuffled(question) {
	/** @type {string[]} */
	const order = [];
	for (const choice of question.choices) order.splice(randomBelow(order.length + 1), 0, choice);
	return { question, order, response: "" };
}

/**
 * @param {boolean} isRight
 * @param {string} response
 */
function respond(isRight, response) {
	if (!onSheet) return;
	const { asked, then } = onSheet;
	asked.response = response;
	closeSheet();
	revealButton.hidden = true;
	$("#roll").focus({ preventScroll: true });
	for (const listener of whenAnswered) listener(asked.question.number, isRight, response);
	then(isRight);
	// A long question may have scrolled the board away.
	if ($(".game").getBoundingClientRect().top < 0) scrollTo(0, 0);
	bringIntoView(onSheet ? sheet : $("#verdict"));
}

/**
 * The second half of a double click on Roll may fall on a button that was not there before.
 * @param {() => void} act
 * @returns {(event: MouseEvent) => void}
 */
const onFirstClick = (act) => (event) => (event.detail > 1 ? undefined : act());

/**
 * @param {Question} question
 * @param {string} choice
 */
function choiceButton({ answer, also, choices }, choice) {
	const button = document.createElement("button");
	button.tabIndex = 0;
	button.dataset.choice = `${choices.indexOf(choice)}`;
	button.appendChild(document.createElement("bdi")).textContent = choice;
	button.onclick = onFirstClick(() => respond(choice === answer || also.includes(choice), choice));
	return button;
}

/**
 * @param {Asked} asked
 * @param {(isRight: boolean) => void} then
 */
export function openSheet(asked, then) {
	const { question, order } = asked;
	const isFresh = onSheet?.asked !== asked;
	const isTyped = order.length === 0 && question.answer !== undefined;
	onSheet = { asked, then };
	$(".judging", sheet).prepend(revealButton);
	revealButton.hidden = !isTyped || (!isFresh && !$(".answer", sheet).hidden);
	if (!isFresh) return;

	sheet.dataset.question = `${question.number}`;
	sheet.classList.toggle("wordy", question.text.length + order.join("").length > 220);
	showPrompt($("#prompt"), question);
	$(".answer bdi", sheet).textContent = typedField.value = "";
	const buttons = order.map((choice) => choiceButton(question, choice));
	refill($(".options", sheet), buttons);
	$(".options", sheet).className = order.some((choice) => choice.length > 12) ? "options long" : "options";
	$(".answer", sheet).hidden = true;
	$(".typing", sheet).hidden = !isTyped;
	$(".judging", sheet).hidden = order.length > 0 || !asking.isJudged;
	$("#go-on").hidden = order.length > 0 || isTyped || asking.isJudged;
	sheet.hidden = false;
	document.body.classList.add("asking");
	fitSheet();
}

/** A screen reader hears the question when the focus comes. A phone's keyboard must not cover it unasked. */
export function attendToSheet() {
	const mayType = !$(".typing", sheet).hidden && !matchMedia("(pointer: coarse)").matches;
	(mayType ? typedField : sheet).focus({ preventScroll: true });
	bringIntoView(sheet);
}

export function closeSheet() {
	if (sheet.contains(document.activeElement)) $("#roll").focus({ preventScroll: true });
	onSheet = undefined;
	sheet.hidden = true;
	delete sheet.dataset.question;
	refill($(".options", sheet));
	revealHome?.append(revealButton);
	document.body.classList.remove("asking");
}

function checkTyped() {
	const typed = typedField.value.trim();
	if (onSheet && typed) respond(isTypedRight(onSheet.asked.question, typed), typed);
	else typedField.focus({ preventScroll: true });
}

function revealAnswer() {
	$(".answer bdi", sheet).textContent = `${onSheet?.asked.question.answer}`;
	$(".answer", sheet).hidden = false;
	$(".typing", sheet).hidden = revealButton.hidden = true;
	fitSheet();
	$(".answer", sheet).focus({ preventScroll: true });
	bringIntoView(sheet);
}

$("#check").onclick = onFirstClick(checkTyped);
$("#right").onclick = $("#go-on").onclick = onFirstClick(() => respond(true, ""));
$("#wrong").onclick = onFirstClick(() => respond(false, ""));
revealButton.addEventListener(
	"click",
	onFirstClick(() => onSheet && revealAnswer()),
);

typedField.onkeydown = (event) => {
	// A presenter's clicker must not be caught in the field.
	if (event.key === "PageUp" || (event.key === "ArrowLeft" && !typedField.value && !event.repeat)) {
		event.preventDefault();
		event.stopPropagation();
		back();
	}
	if (event.key !== "Enter" || event.repeat || event.isComposing) return;
	// The rest of this keystroke would press Roll, where the focus goes next.
	event.preventDefault();
	checkTyped();
};

// A choice is picked by its letter, or by its place unless that could be mistaken for its text.
addEventListener("keydown", (event) => {
	const buttons = every("[data-choice]", sheet);
	const focused = /** @type {HTMLElement} */ (document.activeElement);
	if (event.repeat || event.altKey || event.ctrlKey || event.metaKey || focused.matches("input, select")) return;
	const keys = buttons.some((button) => /\p{Nd}/u.test(button.textContent)) ? "abcdef" : "abcdef123456";
	const picked = buttons[[...keys].indexOf(event.key.toLowerCase()) % 6];
	const arrow = sheet.contains(focused) ? ["ArrowUp", "ArrowDown"].indexOf(event.key) : -1;
	const neighbour = arrow < 0 ? undefined : (buttons[buttons.indexOf(focused) + (arrow || -1)] ?? buttons[0]);
	if (picked || neighbour) event.preventDefault();
	picked?.click();
	neighbour?.focus();
});

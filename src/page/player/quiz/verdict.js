// After an answer: the question again, with what was right.
import { $ } from "../page.js";
import { showPrompt } from "./deck.js";

/** @import { Asked } from "../types.js" */

export const verdictCard = $("#verdict");

/**
 * @param {Asked} asked
 * @param {boolean} isRight
 */
export function showVerdict({ question, response }, isRight) {
	verdictCard.hidden = false;
	verdictCard.className = isRight ? "sheet praise" : "sheet comfort";
	showPrompt($(".prompt", verdictCard), question);
	$(".response bdi", verdictCard).textContent = response;
	$(".response", verdictCard).hidden = isRight || !response;
	$(".answer bdi", verdictCard).textContent = question.answer ?? "";
	$(".answer", verdictCard).hidden = question.answer === undefined;
}

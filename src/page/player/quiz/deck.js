// The game's questions, read from the list that the page prints.
import { $, copy, every, refill } from "../page.js";

/** @import { Question } from "../types.js" */

/** @type {(selector: string, item: Element) => string[]} */
const textsIn = (selector, item) => every(`${selector} bdi`, item).map((text) => text.textContent);

/**
 * By number: the deck's cards, and then the squares' own.
 * @type {Question[]}
 */
export const questions = every("#deck li").map((item, number) => ({
	number,
	square: item.dataset.on ? Number(item.dataset.on) : undefined,
	text: $("bdi", item).textContent,
	drawings: every("svg", item),
	answer: textsIn(".answer", item)[0],
	also: textsIn(".also", item),
	choices: textsIn(".options", item),
}));

/**
 * @param {HTMLElement} prompt
 * @param {Question} question
 */
export function showPrompt(prompt, { drawings, text }) {
	refill(prompt, [...drawings.map(copy), new Text(text)]);
}

export const deck = questions.filter(({ square }) => square === undefined);

/** @param {number | null} landing */
export const ownQuestion = (landing) => questions.find(({ square }) => square === landing);

// The game's cards.
import { $, consult, data, fromTemplate, refill } from "../player/page.js";

/** @import { Card } from "../player/types.js" */

export const { cards } = data.quiz;

/** @param {Card[]} some */
export function distinct(some) {
	const seen = new Set();
	return some.filter(({ id }) => !seen.has(id) && seen.add(id));
}

export const deck = distinct(cards.filter(({ square }) => square === undefined));
const cardsById = new Map(distinct(cards).map((one) => [one.id, one]));

/** @param {number | null} landing */
export const ownQuestion = (landing) => cards.find(({ square }) => square === landing);

/**
 * There is none if the teacher has since changed or deleted it.
 * @param {string | undefined} id
 * @param {number | null} landing where it was asked, since a square's question may be in the deck as well
 */
export function cardWith(id, landing = null) {
	const own = ownQuestion(landing);
	return own && own.id === id ? own : cardsById.get(`${id}`);
}

/**
 * Hook: the plain form and the markup of a text that holds formulas.
 * @type {((text: string) => { plain: string, draw: () => Node } | undefined)[]}
 */
export const formulaFinders = [];

/** @param {string} text of a card */
export const plainForm = (text) => consult(formulaFinders, text)?.plain ?? text;

/** @param {string} text of a card */
const drawnText = (text) => consult(formulaFinders, text)?.draw() ?? new Text(text);

/** @type {(element: Element, text: string) => void} */
export const showText = (element, text) => refill(element, [drawnText(text)]);

/**
 * Hook: a card has been put on the open question, on the verdict or in a list.
 * @type {((holder: HTMLElement, shown: Card) => void)[]}
 */
export const whenCardShown = [];

/** @type {(holder: HTMLElement, shown: Card) => void} */
export function finishShowing(holder, shown) {
	for (const listener of whenCardShown) listener(holder, shown);
}

/** @param {Card} shown */
export function drawingsOf({ picture, text }) {
	if (!picture) return [];
	const drawing = fromTemplate("#card-picture");
	drawing.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
	if (text) drawing.setAttribute("aria-label", plainForm(text));
	$("use", drawing).setAttribute("href", `#${picture.id}`);
	return [drawing];
}

/**
 * @param {HTMLElement} prompt
 * @param {Card} shown
 */
export function showPrompt(prompt, shown) {
	refill(prompt, [...drawingsOf(shown), drawnText(shown.text)]);
}

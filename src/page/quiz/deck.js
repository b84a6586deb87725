// The game's cards.
import { $, data, fromTemplate, refill } from "../player/page.js";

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

/** @param {Card} shown */
export function drawingsOf({ picture, text }) {
	if (!picture) return [];
	const drawing = fromTemplate("#card-picture");
	drawing.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
	if (text) drawing.setAttribute("aria-label", text);
	$("use", drawing).setAttribute("href", `#${picture.id}`);
	return [drawing];
}

/**
 * @param {HTMLElement} prompt
 * @param {Card} shown
 */
export function showPrompt(prompt, shown) {
	refill(prompt, [...drawingsOf(shown), new Text(shown.text)]);
}

/** @import { Data } from "./types.js" */

/**
 * An element that the page is known to have.
 * @template {Element} [E=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} root
 */
export function $(selector, root = document) {
	return /** @type {E} */ (root.querySelector(selector));
}

/**
 * @template {Element} [E=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} root
 */
export function every(selector, root = document) {
	return /** @type {E[]} */ ([...root.querySelectorAll(selector)]);
}

/** @type {Data} */
export const data = JSON.parse($("#play").textContent);
export const words = data.words;

/**
 * A hook is a list of functions, to which features add their own. This gives the first answer that any of them has.
 * @template {unknown[]} Values
 * @template Answer
 * @param {((...values: Values) => Answer | undefined)[]} hook
 * @param {Values} values
 */
export function consult(hook, ...values) {
	for (const ask of hook) {
		const answer = ask(...values);
		if (answer !== undefined) return answer;
	}
}

/**
 * Hook: how a value is written in a sentence, if not as it is.
 * @type {((value: unknown) => string | undefined)[]}
 */
export const formatters = [];

/** @param {unknown} value */
export const formatted = (value) => consult(formatters, value) ?? `${value}`;

/**
 * @param {string} template
 * @param {Record<string, unknown>} values
 */
export function fill(template, values) {
	return template.replace(/\{(\w+)\}/g, (slot, name) => formatted(values[name] ?? slot));
}

/** @param {string} sentences */
export function say(sentences, mark = "") {
	$("#status").textContent = sentences;
	$("#status").className = mark;
}

/**
 * @template {Node} N
 * @param {N} node
 */
export function copy(node) {
	return /** @type {N} */ (node.cloneNode(true));
}

/**
 * @param {Element} element
 * @param {Iterable<Node>} nodes
 */
export function refill(element, nodes = []) {
	element.textContent = "";
	element.append(...nodes);
}

/** @param {string} id */
export function fromTemplate(id) {
	/** @type {HTMLTemplateElement} */
	const template = $(id);
	return copy($("*", template.content));
}

/** @param {number | string} face */
export function dieShowing(face) {
	const die = fromTemplate("#die");
	const pips = data.pips[Number(face) - 1];
	$("path", die).setAttribute("d", pips ?? "");
	$("span", die).textContent = `${face}`;
	die.classList.toggle("pips", Boolean(pips));
	return die;
}

/**
 * @param {Element} item
 * @param {boolean} isCurrent
 */
export function markCurrent(item, isCurrent) {
	if (isCurrent) item.setAttribute("aria-current", "step");
	else item.removeAttribute("aria-current");
}

/**
 * Centres `item`, if it is near an edge of `box` or past one. Only the box scrolls, never the page or its host.
 * @param {Element} box
 * @param {Element | undefined} item
 */
export function keepInView(box, item) {
	if (!item) return;
	requestAnimationFrame(() => {
		const [outer, inner] = [box, item].map((element) => element.getBoundingClientRect());
		/** @type {(before: number, after: number) => number} */
		const shift = (before, after) => (before < 40 || after < 0 ? (before - after) / 2 : 0);
		const across = inner.width < outer.width ? shift(inner.left - outer.left, outer.right - inner.right) : 0;
		box.scrollBy(across, shift(inner.top - outer.top, outer.bottom - inner.bottom));
	});
}

/**
 * Scrolls this page, and never its host, by the least that shows `item`, or else its top.
 * @param {Element} item
 */
export function bringIntoView(item) {
	const { top, bottom } = item.getBoundingClientRect();
	scrollBy(0, Math.min(top, Math.max(0, bottom + 4 - innerHeight)));
}

/**
 * Calls `then` later. It is an animation of nothing, because mail filters frown on timers.
 * @param {number} milliseconds
 * @param {() => void} then
 */
export function after(milliseconds, then) {
	const pause = new Animation(new KeyframeEffect(null, null, milliseconds));
	pause.onfinish = then;
	pause.play();
	return pause;
}

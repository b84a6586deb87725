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

/** @type {Data} */
export const data = JSON.parse($("#play").textContent);
export const words = data.words;

/**
 * @param {string} template
 * @param {Record<string, unknown>} values
 */
export function fill(template, values) {
	return template.replace(/\{(\w+)\}/g, (_, slot) => `${values[slot]}`);
}

/** @param {string} sentence */
export function say(sentence) {
	$("#status").textContent = sentence;
}

/**
 * @template {Node} N
 * @param {N} node
 */
export function copy(node) {
	return /** @type {N} */ (node.cloneNode(true));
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

/** @import { Choice } from "../engine/api.js" */

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/**
 * An element that the editor is known to have.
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
export function all(selector, root = document) {
	return /** @type {E[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {HTMLInputElement}
 */
export function field(selector, root = document) {
	return $(selector, root);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 */
export function element(tag, text = "", className = "") {
	return Object.assign(document.createElement(tag), { textContent: text }, className && { className });
}

/** @param {string} id */
export function fromTemplate(id) {
	/** @type {HTMLTemplateElement} */
	const template = $(id);
	return document.importNode($("*", template.content), true);
}

/**
 * Gives `parent` one child for each item. Those that it has are used again, so that none loses the focus.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(index: number) => HTMLElement} make
 * @param {(child: HTMLElement, item: Item, index: number) => void} show
 */
export function showEach(parent, items, make, show) {
	while (parent.children.length > items.length) parent.lastElementChild?.remove();
	const children = [...parent.children];
	items.forEach((item, index) => {
		show(/** @type {HTMLElement} */ (children[index] ?? parent.appendChild(make(index))), item, index);
	});
}

/**
 * A live region speaks again when its text is set, even to the same.
 * @param {Element} target
 * @param {string} text
 */
export function showText(target, text) {
	if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {Element} select
 * @param {Choice[]} choices
 */
export function showOptions(select, choices) {
	const make = () => element("option");
	showEach(select, choices, make, (option, { value, label }) => {
		option.setAttribute("value", value);
		showText(option, label);
	});
}

/** @param {EventTarget | null} target */
export function isField(target) {
	return target instanceof Element && target.matches("textarea, [type=text], [type=number]");
}

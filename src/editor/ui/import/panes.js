// The two panes of the preview: the source, with its faults marked in place, and what it makes.
/** @import { ImportPreview, PreviewItem, Row } from "../engine/api.js" */

import { $, all, element, field, showEach, showOptions } from "../base/dom.js";
import { say } from "../base/i18n.js";
import { showPicture } from "../base/stand-ins.js";

/** A sheet may have thousands of rows, which a phone would take seconds to draw. */
const AT_ONCE = 100;

const [source, made] = [$("#source"), $("#made")];

/**
 * The first few items, and those `pinned`. Each stretch between them is a button, which shows more.
 * @template Item
 * @param {Item[]} items
 * @param {{ draw: (item: Item) => HTMLElement[], hold: (more: HTMLElement) => HTMLElement }} drawing
 * @param {Set<Item>} pinned
 * @returns {HTMLElement[]}
 */
function inPart(items, drawing, pinned = new Set()) {
	const gap = (/** @type {Item[]} */ rest) => {
		const more = element("button", say("editor-import-more", { number: rest.length }), "more quiet");
		const holder = drawing.hold(more);
		more.onclick = () => {
			/** @type {HTMLElement | null} */ (holder.closest(".pane"))?.focus({ preventScroll: true });
			holder.replaceWith(...inPart(rest, drawing));
		};
		return holder;
	};
	/** @type {(HTMLElement[] | { rest: Item[] })[]} */
	const parts = [];
	items.forEach((item, index) => {
		const last = parts.at(-1);
		if (index < AT_ONCE || pinned.has(item)) parts.push(drawing.draw(item));
		else if (last && "rest" in last) last.rest.push(item);
		else parts.push({ rest: [item] });
	});
	return parts.flatMap((part) => ("rest" in part ? gap(part.rest) : part));
}

/**
 * The user's words, which may run the other way than the editor's.
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} text
 */
function userText(tag, text, className = "") {
	return Object.assign(element(tag, text, className), { dir: "auto" });
}

/**
 * @param {HTMLElement} content
 * @param {number} width
 */
function across(content, width) {
	const [line, cell] = [element("tr", "", "across"), Object.assign(element("td"), { colSpan: width })];
	cell.append(content);
	line.append(element("td"), cell);
	return line;
}

/**
 * Only the first hundred faults come with their reasons.
 * @param {Row} row
 */
function isMarked({ cells, remarks }) {
	return remarks.length > 0 || cells.some((cell) => cell?.role === "left-out");
}

/**
 * In a text, one fault takes all the lines of its card.
 * @param {Row} row
 * @param {number} width
 */
function isToCheck(row, width) {
	return width > 1 ? isMarked(row) : row.remarks.length > 0;
}

/**
 * @param {Row} row
 * @param {number} width
 */
function sourceRow(row, width) {
	const { number, cells, remarks } = row;
	const line = element("tr", "", isMarked(row) ? "marked" : "");
	line.classList.toggle("to-check", isToCheck(row, width));
	const cell = (/** @type {number} */ column) => {
		const { text = "", role } = cells[column] ?? {};
		// A column keeps to one side, where a line of text takes its own.
		const holder = width > 1 ? element("td") : userText("td", text);
		if (width > 1) holder.append(element("bdi", text));
		if (role) holder.dataset.role = role;
		return holder;
	};
	line.append(element("th", `${number}`), ...Array.from({ length: width }, (_, column) => cell(column)));
	const reasons = remarks.map(({ text, isError }) =>
		across(element("p", text, isError ? "refusal" : "warning"), width),
	);
	return [line, ...reasons];
}

/** @param {PreviewItem} one */
function madeCard({ number, effect, text, right, wrong, explanation, picture }) {
	const [card, body, thumb] = [element("li"), element("div"), element("span", "", "thumb")];
	const answers = element("p", "", "answers");
	answers.append(...right.map((one) => userText("b", one)), ...wrong.map((one) => userText("span", one)));
	body.append(
		element("p", effect, "effect"),
		userText("p", text, "words"),
		answers,
		userText("p", explanation, "aside"),
	);
	showPicture(thumb, picture);
	card.append(element("span", `${number ?? ""}`, "number"), body, thumb);
	return [card];
}

/**
 * The menus are kept from one reading to the next, so that the one in use keeps the focus.
 * @param {ImportPreview} understood
 */
function showMenus({ columns, meanings, hasHeader }) {
	const make = (/** @type {number} */ index) => {
		const heading = element(index === 0 ? "td" : "th");
		if (index > 0) heading.append(Object.assign(element("select"), { name: "columns" }));
		return heading;
	};
	$("thead", source).hidden = $("#has-header").hidden = columns.length === 0;
	field("#has-header input").checked = hasHeader;
	showEach($("thead tr", source), [undefined, ...columns], make, (heading, column) => {
		if (!column) return;
		/** @type {HTMLSelectElement} */
		const menu = $("select", heading);
		showOptions(menu, meanings);
		menu.value = column.meaning;
		menu.setAttribute("aria-label", say("editor-import-column", { column: column.letter }));
	});
}

/**
 * What the menus say that each column is. What only one column can be, the `changed` one takes from any other.
 * @param {{ value: string }} changed
 */
export function chosenColumns(changed) {
	const isSingle = ["question", "answer", "explanation", "picture"].includes(changed.value);
	const menus = /** @type {HTMLSelectElement[]} */ (all("select", source));
	return menus.map((menu) => (isSingle && menu !== changed && menu.value === changed.value ? "ignore" : menu.value));
}

/** @param {Element} [row] */
function bringIntoView(row) {
	for (const other of all(".current", source)) other.classList.remove("current");
	if (!row) return;
	row.classList.add("current");
	source.scrollBy(0, row.getBoundingClientRect().top - source.getBoundingClientRect().top - source.clientHeight / 3);
}

/** @param {ImportPreview} understood */
export function showPanes(understood) {
	const { rows, columns, cards } = understood;
	const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), Math.max(columns.length, 1));
	const marked = rows.filter((row) => isToCheck(row, width));
	const draw = (/** @type {Row} */ row) => sourceRow(row, width);
	const lines = inPart(
		rows,
		{ draw, hold: (more) => across(more, width) },
		new Set(rows.filter(isMarked).slice(0, 3 * AT_ONCE)),
	);
	showMenus(understood);
	$("#understood").classList.toggle("sheet", width > 1);
	$("tbody", source).replaceChildren(...lines);
	$("#next-marked").hidden = marked.length === 0;
	$("#next-marked").textContent = say("editor-import-marked", { number: marked.length });

	const hold = (/** @type {HTMLElement} */ more) => {
		const item = element("li", "", "across");
		item.append(more);
		return item;
	};
	$("#made-heading").textContent = understood.summary;
	made.replaceChildren(...inPart(cards, { draw: madeCard, hold }));
	source.scrollTop = made.scrollTop = 0;
	// Nothing can be used until this is mended.
	bringIntoView($(".refusal", source)?.closest("tr")?.previousElementSibling ?? undefined);
}

$("#next-marked").onclick = () => {
	const marked = all(".to-check", source);
	bringIntoView(marked[(marked.indexOf($(".current", source)) + 1) % marked.length]);
};

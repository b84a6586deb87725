// The class's table, on screen and as a CSV.
/** @import { Mark, Pupil, Table, Tally } from "./marking.js" */
import { $, element, fromTemplate } from "../base/dom.js";
import { isolated, say, vocabulary } from "../base/i18n.js";
import { showPicture } from "../base/stand-ins.js";
import { plainOf } from "./marking.js";

/** The rest of a question's wrong answers are folded away. */
const MOST_WRONG_SHOWN = 4;

const signOf = (/** @type {Mark} */ { isRight }) => (isRight ? "✓" : "✗");

/** @type {(pupil: Pupil, name: string) => string} */
const labelOf = ({ attempt }, name) => (attempt ? say("editor-results-attempt", { name, number: attempt }) : name);

/**
 * @param {Pupil} pupil
 * @param {Table["cards"]} cards
 */
function pupilRow(pupil, cards) {
	const row = element("tr");
	const score = { right: pupil.right, total: cards.length };
	Object.assign(row.dataset, { pupil: pupil.name, ...score });
	const name = Object.assign(element("th", labelOf(pupil, isolated(pupil.name))), { scope: "row" });
	row.append(
		name,
		element("td", say("editor-results-score", score), "score"),
		element("td", `${pupil.marks.size}`, "score"),
	);
	for (const card of cards) {
		const mark = pupil.marks.get(card.id);
		const cell = row.appendChild(element("td", mark && signOf(mark), mark && !mark.isRight ? "miss" : ""));
		if (mark && !mark.isRight) cell.title = plainOf(card, mark.response);
	}
	return row;
}

/**
 * @param {Tally} tally
 * @param {(card: string, response: string) => void} accept
 */
function questionItem({ card, asked, missed, wrong }, accept) {
	const item = fromTemplate("#missed-question");
	item.dataset.card = card.id;
	$(".number", item).textContent = `${card.number}`;
	// The engine made this markup.
	$(".asked bdi", item).innerHTML = card.markup;
	showPicture($(".thumb", item), card.picture ?? null);
	Object.assign($("meter", item), { max: Math.max(asked, 1), value: missed, ariaHidden: "true" });
	$(".tally span", item).textContent = say("editor-results-missed", { missed, asked });
	$(".right", item).textContent = say("editor-results-answer", { answer: isolated(plainOf(card, card.answer)) });

	const lineOf = (/** @type {[string, number]} */ [response, count]) => {
		const line = fromTemplate("#wrong-answer");
		$("bdi", line).textContent = plainOf(card, response);
		$("b", line).textContent = `× ${count}`;
		// What a pupil typed holds no formula.
		const answer = card.choices.includes(response) ? response : response.replace(/\$/g, "\\$");
		$("button", line).onclick = ({ detail }) => detail < 2 && accept(card.id, answer);
		return line;
	};
	const list = $(".wrong", item);
	list.append(...wrong.slice(0, MOST_WRONG_SHOWN).map(lineOf));
	if (wrong.length > MOST_WRONG_SHOWN) {
		const more = list.appendChild(
			element("button", say("editor-results-more", { count: wrong.length - MOST_WRONG_SHOWN })),
		);
		more.onclick = () => more.replaceWith(...wrong.slice(MOST_WRONG_SHOWN).map(lineOf));
	}
	return item;
}

/**
 * @param {Table} table
 * @param {(card: string, response: string) => void} accept
 */
export function showTable({ cards, pupils, tallies }, accept) {
	const head = element("tr");
	head.append(
		...["editor-results-name", "editor-results-right", "editor-results-answered"].map((id) =>
			element("th", say(id), "score"),
		),
	);
	head.append(
		...cards.map((card) => Object.assign(element("th", `${card.number}`), { title: plainOf(card, card.text) })),
	);
	$("#results").hidden = pupils.length === 0;
	$("#results thead").replaceChildren(head);
	$("#results tbody").replaceChildren(...pupils.map((pupil) => pupilRow(pupil, cards)));
	$("#most-missed").replaceChildren(
		...tallies.filter(({ missed }) => missed > 0).map((tally) => questionItem(tally, accept)),
	);
}

/**
 * A spreadsheet would run `=1+1`, and make a date of `3/4`. So a response follows its sign, and a name that begins with
 * no letter follows an apostrophe.
 * @param {Table} table
 */
export function csvOf({ cards, pupils }) {
	const asText = (/** @type {string} */ name) => (/^\p{L}/u.test(name) ? name : `'${name}`);
	const heading = (/** @type {Table["cards"][0]} */ card) =>
		say("editor-results-question", { number: card.number, text: plainOf(card, card.text || card.answer) });
	const head = ["editor-results-name", "editor-results-right", "editor-results-answered", "editor-questions"].map(
		(id) => say(id),
	);
	const byName = [...pupils].sort(
		(one, other) => one.name.localeCompare(other.name) || (one.attempt ?? 0) - (other.attempt ?? 0),
	);
	const rows = byName.map((pupil) => {
		const cells = cards.map((card) => {
			const mark = pupil.marks.get(card.id);
			return mark ? `${signOf(mark)} ${plainOf(card, mark.response)}` : "";
		});
		return [asText(labelOf(pupil, pupil.name)), pupil.right, pupil.marks.size, cards.length, ...cells];
	});
	// Where the comma is the decimal sign, a spreadsheet expects semicolons.
	const separator = (0.5).toLocaleString(navigator.language || vocabulary.language).includes(",") ? ";" : ",";
	const quoted = (/** @type {string | number} */ cell) =>
		typeof cell === "number" ? cell : `"${cell.replaceAll('"', '""')}"`;
	const lines = [[...head, ...cards.map(heading)], ...rows].map((row) => row.map(quoted).join(separator));
	return `\ufeff${lines.join("\r\n")}\r\n`;
}

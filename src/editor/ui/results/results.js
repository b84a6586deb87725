// The dialog of the class's results: whatever came back goes in, and one table comes out.
/** @import { Found } from "../../../page/homework/result.js" */
/** @import { GradedCard } from "../engine/api.js" */
import { resultsIn, titleChecksum } from "../../../page/homework/result.js";
import { busyWith, keptFresh } from "../base/busy.js";
import { $, element, field } from "../base/dom.js";
import { isolated, say } from "../base/i18n.js";
import { engines } from "../engine/engine.js";
import { afterActions, edit, gameInHand, session, travel } from "../session/session.js";
import { dropPoster } from "../share/print.js";
import { download } from "../share/save.js";
import { KEYS } from "../storage/formats.js";
import { allFiled, discard, file, isFiledUnder, sampleOf } from "./filing.js";
import { isOfGame, tableOf } from "./marking.js";
import { csvOf, showTable } from "./table.js";

const MOST_RESULTS = 1000;
/** In characters or bytes, of all that is pasted or dropped at once. */
const MOST_AT_ONCE = 8_000_000;
const MOST_FAULTS_NAMED = 40;

/** @type {HTMLDialogElement} */
export const resultsDialog = $("#class");
const box = field("#handed-in");
/** @type {{ game: string, cards: GradedCard[] }} */
let marked = { game: "", cards: [] };
let table = tableOf([], []);
/** What the table on show was made of. */
let tabled = "";

/** The game in hand, and the results that are filed for it. */
async function homeworkInHand() {
	await afterActions();
	const game = gameInHand();
	const reply = game === marked.game ? marked : await engines.editing.ask("graded", { game });
	marked = { game, cards: "cards" in reply ? reply.cards : [] };
	const [ids, title] = [new Set(marked.cards.map(({ id }) => id)), session.view?.file.title ?? ""];
	const [sample, filed] = [sampleOf(ids), allFiled()];
	const own = filed.filter((one) => isFiledUnder(one, title, sample));
	const isOfThis = (/** @type {import("./filing.js").Filed["result"]} */ result) =>
		isOfGame(result, ids, titleChecksum(title));
	const texts = new Set(own.map(({ text }) => text));
	return {
		title,
		sample,
		own,
		texts,
		isOfThis,
		others: filed.filter(({ text, result }) => !texts.has(text) && isOfThis(result)),
	};
}

/**
 * @param {string[]} sentences
 * @param {string[]} faults
 * @param {() => unknown} [undo]
 */
function tell(sentences, faults = [], undo = undefined) {
	const named = [...faults.slice(0, MOST_FAULTS_NAMED), ...(faults.length > MOST_FAULTS_NAMED ? ["…"] : [])];
	$("#results-news").replaceChildren(
		...sentences.map((text) => element("p", text)),
		...named.map((text) => element("p", text, "warning")),
	);
	if (!undo) return;
	$("#results-news p").append(" ");
	$("#results-news p").appendChild(element("button", say("editor-undo"))).onclick = () => {
		tell([]);
		box.focus({ preventScroll: true });
		undo();
	};
}

/** @type {(card: string, response: string) => Promise<void>} */
async function accept(card, response) {
	if (!(await edit({ kind: "accept", card, response }, { place: "results" }))) return;
	tell([$("#notice p").textContent], [], () => travel("past", "future"));
	$("#results-news button").focus({ preventScroll: true });
}

const refresh = keptFresh(async () => {
	if (!resultsDialog.open) return;
	const { title, own, others } = await homeworkInHand();
	const sources = JSON.stringify([marked.game, own.map(({ text }) => text)]);
	// Buttons that were replaced between a press and its release would lose the click.
	if (sources !== tabled) {
		table = tableOf(
			own.map(({ result }) => result),
			marked.cards,
		);
		showTable(table, accept);
	}
	tabled = sources;
	$("#class-heading bdi").textContent = title;
	$("#filed-elsewhere").hidden = others.length === 0;
	$("#filed-elsewhere span").textContent = say("editor-results-others", {
		count: new Set(others.map(({ text }) => text)).size,
	});
});

/** @param {Found[]} found */
async function takeResults(found) {
	const { title, sample, texts, isOfThis } = await homeworkInHand();
	const named = (/** @type {string} */ id, /** @type {string} */ name) => say(id, { name: isolated(name || "?") });
	const faults = found.flatMap((one) => {
		if ("result" in one) return isOfThis(one.result) ? [] : named("editor-results-of-another", one.result.name);
		return one.fault === "newer" ? say("editor-results-newer") : named("editor-results-damaged", one.name);
	});
	const sound = new Map(
		found.flatMap((one) => ("result" in one && isOfThis(one.result) ? [[one.text, one.result]] : [])),
	);
	const fresh = [...sound].filter(([text]) => !texts.has(text));
	if (texts.size + fresh.length > MOST_RESULTS)
		return tell([], [say("editor-results-too-many", { most: MOST_RESULTS })]);
	for (const [text, result] of fresh) file({ text, title, sample }, result);
	if (allFiled().some(({ isStored }) => !isStored)) faults.push(say("editor-results-unkept"));
	tell(
		[found.length ? say("editor-results-read", { count: sound.size }) : say("editor-results-none")],
		[...new Set(faults)],
	);
	refresh();
}

const sayTooLarge = () => tell([], [say("editor-results-too-large", { megabytes: MOST_AT_ONCE / 1e6 })]);

/** @param {string} text */
export function takeText(text) {
	openResults();
	return text.length > MOST_AT_ONCE ? sayTooLarge() : busyWith(takeResults(resultsIn(text)));
}

/** @param {File} chosen */
async function textOf(chosen) {
	const bytes = new Uint8Array(await chosen.arrayBuffer());
	const isWorkbook = /\.(xlsx|ods)$/i.test(chosen.name);
	const reply = isWorkbook
		? await engines.editing.ask("cells", { name: chosen.name }, bytes)
		: { text: new TextDecoder().decode(bytes) };
	return "text" in reply ? reply.text : "";
}

/**
 * Returns whether it took them. With the dialog closed, it leaves files that hold no result.
 * @param {File[]} files
 */
export async function takeFiles(files) {
	const isTooLarge = files.reduce((sum, { size }) => sum + size, 0) > MOST_AT_ONCE;
	const texts = isTooLarge ? [] : await Promise.all(files.map((chosen) => textOf(chosen).catch(() => "")));
	const found = texts.map(resultsIn);
	if (!resultsDialog.open && found.flat().length === 0) return false;
	openResults();
	if (isTooLarge) sayTooLarge();
	else await takeResults(found.flat());
	for (const { name } of files.filter((_, index) => found[index]?.length === 0).slice(0, MOST_FAULTS_NAMED)) {
		$("#results-news").append(element("p", say("editor-results-empty-file", { name: isolated(name) }), "warning"));
	}
	return true;
}

function openResults() {
	if (resultsDialog.open) return;
	for (const dialog of document.querySelectorAll("dialog")) dialog.close();
	dropPoster();
	box.value = "";
	tell([]);
	showTable(tableOf([], []), accept);
	tabled = "";
	resultsDialog.showModal();
	refresh();
}

export { refresh as showResults };

$("#open-results").onclick = openResults;
$("#close-results").onclick = () => resultsDialog.close();
box.oninput = () => (box.value.trim() ? takeText(box.value) : tell([]));

$("#result-files").onchange = () => {
	busyWith(takeFiles([...(field("#result-files").files ?? [])]));
	field("#result-files").value = "";
};

$("#filed-elsewhere button").onclick = async () => busyWith(takeResults((await homeworkInHand()).others));
$("#print-results").onclick = () => print();
$("#results-csv").onclick = () =>
	download(`${session.view?.fileName.replace(/\.json$/, "")}-results.csv`, "text/csv", csvOf(table));

async function deleteResults() {
	const { own } = await homeworkInHand();
	if (own.length === 0) return;
	for (const filed of own) discard(filed);
	box.value = "";
	tell([say("editor-results-deleted")], [], () => busyWith(takeResults(own)));
	$("#results-news button").focus();
	refresh();
}

$("#delete-results").onclick = () => busyWith(deleteResults());

// The editor's shortcuts would act on the board behind it.
resultsDialog.onkeydown = (event) => event.stopPropagation();
addEventListener("storage", ({ key }) => key?.startsWith(KEYS.result) && refresh());

// The dialog that previews a sheet or a list. Nothing changes until it is accepted.
/** @import { DeckForm, ImportPreview, Refusal } from "../engine/api.js" */
/** @import { ReplyTo } from "../engine/types.js" */
/** @import { Unfitted } from "./attachments.js" */
/** @import { Origin } from "../session/session.js" */

import { busyWith } from "../base/busy.js";
import { $, all, element, showOptions } from "../base/dom.js";
import { say, vocabulary } from "../base/i18n.js";
import { whileWorking } from "../base/notices.js";
import { PLAIN_DECK, pairsForm } from "../cards/pairs.js";
import { engines } from "../engine/engine.js";
import { afterActions, begin, dismissRefusal, gameInHand, refuse, replace, session } from "../session/session.js";
import { arrive, startDialog } from "../start/start.js";
import { prepareAttachments, reasonsFor } from "./attachments.js";
import { inheritedColumns, rememberColumns } from "./last-sheet.js";
import { chosenColumns, showPanes } from "./panes.js";

/**
 * @typedef {object} Incoming
 * @property {Uint8Array} bytes
 * @property {string} [name] Pasted text has none.
 * @property {number} [square] The square that it was pasted on.
 * @property {string} [shape] The shape that the user chose.
 * @property {string[]} [columns] The role that the user gave each column.
 * @property {boolean} [hasHeader] Whether the user said that the first row names the columns.
 * @property {boolean} [isInherited] Whether the columns are those of the last sheet.
 * @property {string} [gameLanguage] The language that the user chose for a new game.
 * @property {() => void} [pasteAsOne] Puts the text into the field that it was pasted in.
 * @property {File[]} [beside] The pictures that were opened along with it.
 * @property {Record<string, string>} [fitted] Stand-ins for the pictures that it names.
 * @property {DeckForm} [deck] What the user ticked for a list of words.
 * @property {Unfitted} [unfitted]
 * @property {"open" | "add"} use
 */

/** @type {HTMLDialogElement} */
const importDialog = $("#import");
/** The latest. A reply about an earlier one is dropped. @type {Incoming | undefined} */
let incoming;
/** What the dialog shows, while that can be accepted. @type {[Incoming, ImportPreview] | undefined} */
let acceptable;
const pairs = pairsForm($("#import-pairs"));

/** @param {Incoming} one */
function details({ name, shape, columns, hasHeader, gameLanguage, square, use, fitted, deck }) {
	const common = { game: gameInHand(), name, shape, columns, hasHeader, fitted, deck };
	if (use === "add") return { ...common, square, gameLanguage: session.view?.file.language };
	return { ...common, gameLanguage };
}

/**
 * @param {Incoming} one
 * @param {Origin} origin
 * @param {boolean} isSaved Whether a file holds the whole game. A sheet or a list has only a part of it.
 */
function take(one, origin, isSaved) {
	/** @type {() => Promise<ReplyTo<"open" | "add">>} */
	const ask = () => engines.editing.ask(one.use, details(one), one.bytes);
	return one.use === "add" ? replace(ask, origin) : arrive(begin(ask, origin, isSaved));
}

/** @param {Incoming} one */
function understand(one) {
	return whileWorking(engines.editing, engines.editing.ask("understand", details(one), one.bytes));
}

/**
 * Pasted rows with no header take the columns of the last sheet, if they make questions so.
 * @param {Incoming} one
 * @param {ImportPreview} understood
 * @returns {Promise<Incoming | undefined>}
 */
async function asFurtherRows(one, understood) {
	const mayInherit = !one.name && !one.columns && (one.shape ?? "questions") === "questions";
	const columns = mayInherit && inheritedColumns(new TextDecoder().decode(one.bytes), understood);
	if (!columns) return undefined;
	const further = { ...one, shape: "questions", columns, isInherited: true };
	const reply = await understand(further);
	const isUnsound = "refusal" in reply || ("understood" in reply && !reply.understood?.isSound);
	return isUnsound ? undefined : further;
}

/**
 * A game file or a page is opened at once. Anything else is shown first.
 * @param {Incoming} one
 * @returns {Promise<unknown>}
 */
export async function offer(one) {
	[incoming, acceptable] = [one, undefined];
	await afterActions();
	const reply = await understand(one);
	const understood = "understood" in reply && reply.understood;
	const further = understood && (await asFurtherRows(one, understood));
	if (incoming !== one) return;
	if (further) return offer(further);
	// A whole board cannot be added to another.
	if (understood && understood.shape === "board" && one.use === "add") return offer({ ...one, use: "open" });
	if (understood) return show(one, understood);
	const origin = { place: startDialog.open ? "paste" : "board" };
	const fail = (/** @type {Refusal} */ refusal) => {
		importDialog.close();
		refuse(refusal, origin);
	};
	if ("refusal" in reply) return fail(reply.refusal);
	if (!("wanted" in reply)) {
		importDialog.close();
		return take({ ...one, use: "open" }, origin, one.name !== undefined);
	}
	const { fitted, unfitted } = await prepareAttachments(reply.wanted, one.beside ?? [], reply.needsAll);
	if (incoming !== one) return;
	const reasons = reasonsFor(unfitted);
	// A sheet only loses the cards that lack their pictures.
	if (!reply.needsAll || reasons.length === 0) return offer({ ...one, fitted, unfitted });
	const failed = one.name ? say("editor-open-failed", { name: one.name }) : say("editor-paste-failed");
	fail({ reasons: [failed, ...reasons] });
}

/**
 * @param {Incoming} one
 * @param {ImportPreview} understood
 */
function showUses({ square, use }, { shape, isSound, language, covers }) {
	const addItems = square ? say("editor-import-add-from", { square }) : say("editor-import-add-items");
	$("#adding").textContent = shape === "list" ? addItems : say("editor-import-add-cards");
	$("#import-choices").hidden = !isSound;
	$("#uses").hidden = shape === "board";
	$("#new-language").hidden = use === "add";
	/** @type {HTMLSelectElement} */
	const menu = $("#new-language select");
	const isShipped = vocabulary.languages.some(({ value }) => value === language);
	showOptions(menu, [...vocabulary.languages, ...(isShipped ? [] : [{ value: language, label: language }])]);
	menu.value = language;
	$("#import-effect").textContent = covers ?? (use === "open" ? say("editor-import-stays") : "");
}

/**
 * @param {Incoming} one
 * @param {ImportPreview} understood
 */
function show(one, understood) {
	const { shape, isSound, problems, notes } = understood;
	acceptable = isSound ? [one, understood] : undefined;
	for (const option of all("#import [type=radio]")) {
		if (option instanceof HTMLInputElement) option.checked = option.value === shape || option.value === one.use;
	}
	const faults = [...problems, ...(one.unfitted?.faults ?? [])];
	$("#left-out").replaceChildren(...faults.map((text) => element("p", text, isSound ? "warning" : "refusal")));
	if (one.isInherited) $("#left-out").prepend(element("p", say("editor-import-inherited"), "proposal"));
	$("#import-notes").textContent = notes.join(" ");
	$("#more-pictures").hidden = !one.unfitted?.absent.length;
	$("#as-one").hidden = !one.pasteAsOne;
	$("#accept").setAttribute("aria-disabled", `${!isSound}`);
	$("#import-pairs").hidden = !understood.isPairs;
	pairs.show(one.deck ?? (one.use === "add" ? session.view?.deckForm : undefined) ?? PLAIN_DECK);
	showUses(one, understood);
	dismissRefusal();
	if (!importDialog.open) importDialog.showModal();
	showPanes(understood);
}

/**
 * What a control of the dialog changes. Another reading may name other pictures.
 * @param {HTMLInputElement} control
 * @param {Incoming} one
 * @returns {Partial<Incoming>}
 */
function changeBy(control, one) {
	const afresh = { fitted: undefined, unfitted: undefined };
	const { name, value } = control;
	if (name === "shape")
		return { shape: value, columns: undefined, hasHeader: undefined, isInherited: false, ...afresh };
	const shape = $("#shapes :checked")?.getAttribute("value") === "board" ? "board" : "questions";
	const said = { shape, columns: chosenColumns(control), isInherited: false, ...afresh };
	if (name === "columns") return said;
	if (name === "hasHeader") return { ...said, hasHeader: control.checked };
	if (name !== "beside") return { [name]: value };
	const beside = [...(control.files ?? []), ...(one.beside ?? [])];
	// Otherwise the same file, once mended, could not be chosen again.
	control.value = "";
	return { beside, ...afresh };
}

$("#import-pairs").onchange = (event) => {
	// The ticks change nothing in how the file is read.
	event.stopPropagation();
	if (incoming) incoming.deck = pairs.read();
};

importDialog.onchange = ({ target }) => {
	if (incoming) busyWith(offer({ ...incoming, ...changeBy(/** @type {HTMLInputElement} */ (target), incoming) }));
};

$("#accept").onclick = async () => {
	if (!acceptable) return;
	const [one, understood] = acceptable;
	// A second click must not take it twice.
	acceptable = undefined;
	if (!(await take(one, { place: "import" }, false))) return;
	if (understood.shape === "questions" && !one.isInherited && (understood.hasHeader || one.columns)) {
		rememberColumns(understood);
	}
	importDialog.close();
	startDialog.close();
};

$("#as-one").onclick = () => {
	const paste = incoming?.pasteAsOne;
	$("#decline").click();
	paste?.();
};

// A reply that is still on its way must not open it again.
importDialog.oncancel = () => {
	incoming = undefined;
};

$("#decline").onclick = () => {
	incoming = undefined;
	importDialog.close();
};

importDialog.onclose = () => {
	if (importDialog.open) return;
	if (session.refusal?.place === "import") dismissRefusal();
};

// The editor's shortcuts would act on the board behind it.
importDialog.onkeydown = (event) => event.stopPropagation();

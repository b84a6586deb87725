// What was understood of a sheet or a list. Nothing changes until she accepts it.
/** @import { Understood } from "./types.js" */
/** @import { Origin } from "./session.js" */
import { busyWith } from "./busy.js";
import { $, all, element } from "./dom.js";
import { fitEnclosed } from "./enclosed.js";
import { engines } from "./engine.js";
import { whileWorking } from "./notices.js";
import { afterActions, begin, dismissRefusal, refuse, replace, session } from "./session.js";
import { arrive, startDialog } from "./start.js";
import { say } from "./words.js";

/**
 * @typedef {object} Incoming
 * @property {Uint8Array} bytes
 * @property {string} [name] Pasted text has none.
 * @property {number} [square] The one that it was pasted on.
 * @property {string} [shape] The one that she chose.
 * @property {File[]} [beside] The pictures that were opened along with it.
 * @property {Record<string, string>} [fitted] Stand-ins for the pictures that it names.
 * @property {"open" | "add"} use
 */

/** @type {HTMLDialogElement} */
const importDialog = $("#import");
/** The latest. A reply about an earlier one is dropped. @type {Incoming | undefined} */
let incoming;
/** What the dialog shows, while that can be accepted. @type {Incoming | undefined} */
let acceptable;

/** @param {Incoming} one */
function details({ name, shape, square, use, fitted }) {
	return { game: session.view?.game, name, shape, fitted, square: use === "add" ? square : undefined };
}

/**
 * @param {Incoming} one
 * @param {Origin} origin
 * @param {boolean} isSaved Whether a file holds the whole game. A sheet or a list has only a part of it.
 */
function take(one, origin, isSaved) {
	const ask = () => engines.editing.ask(one.use, details(one), one.bytes);
	return one.use === "add" ? replace(ask, origin) : arrive(begin(ask, origin, isSaved));
}

/**
 * A game file or a page is opened at once. Anything else is shown first.
 * @param {Incoming} one
 * @returns {Promise<unknown>}
 */
export async function offer(one) {
	[incoming, acceptable] = [one, undefined];
	await afterActions();
	const reply = await whileWorking(engines.editing, engines.editing.ask("understand", details(one), one.bytes));
	if (incoming !== one) return;
	if ("understood" in reply && reply.understood) return show(one, reply.understood);
	importDialog.close();
	const origin = { place: startDialog.open ? "paste" : "board" };
	if ("refusal" in reply) return refuse(reply.refusal, origin);
	if (!("wanted" in reply)) return take({ ...one, use: "open" }, origin, one.name !== undefined);
	const enclosed = await fitEnclosed(reply.wanted, one.beside ?? []);
	if (incoming !== one) return;
	if ("fitted" in enclosed) return offer({ ...one, ...enclosed });
	const failed = one.name ? say("editor-open-failed", { name: one.name }) : say("editor-paste-failed");
	refuse({ reasons: [failed, ...enclosed.reasons] }, origin);
}

/**
 * @param {"th" | "td"} tag
 * @param {string[]} texts
 */
function row(tag, texts) {
	const cell = (/** @type {string} */ text) => {
		const holder = element(tag);
		holder.append(element("bdi", text));
		return holder;
	};
	const line = element("tr");
	line.append(...texts.map(cell));
	return line;
}

/**
 * @param {Incoming} one
 * @param {Understood} understood
 */
function show(one, { shape, isSound, headings, rows, more, problems, notes, covers }) {
	const canAdd = shape === "list" || shape === "questions";
	const use = canAdd ? one.use : "open";
	acceptable = isSound ? { ...one, use } : undefined;
	for (const option of all("#import [type=radio]")) {
		if (option instanceof HTMLInputElement) option.checked = option.value === shape || option.value === use;
	}
	$("#left-out").replaceChildren(...problems.map((text) => element("p", text, isSound ? "warning" : "refusal")));
	$("#understood table").hidden = rows.length === 0;
	$("#understood thead").replaceChildren(row("th", headings));
	$("#understood tbody").replaceChildren(...rows.map((texts) => row("td", texts)));
	$("#import-notes").replaceChildren(element("p", notes.join(" "), "aside"));
	$("#more-rows").textContent = more;

	const { square } = one;
	const addItems = square ? say("editor-import-add-from", { square }) : say("editor-import-add-items");
	$("#adding").textContent = shape === "list" ? addItems : say("editor-import-add-cards");
	$("#uses").hidden = !canAdd || !isSound;
	$("#import-effect").textContent = isSound ? (covers ?? say("editor-import-stays")) : "";
	$("#accept").setAttribute("aria-disabled", `${!isSound}`);
	dismissRefusal();
	if (!importDialog.open) importDialog.showModal();
	$("#understood").scrollTop = 0;
}

importDialog.onchange = ({ target }) => {
	if (incoming && target instanceof HTMLInputElement) busyWith(offer({ ...incoming, [target.name]: target.value }));
};

$("#accept").onclick = async () => {
	const one = acceptable;
	if (!one) return;
	// A second click must not take it twice.
	acceptable = undefined;
	if (!(await take(one, { place: "import" }, false))) return;
	importDialog.close();
	startDialog.close();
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

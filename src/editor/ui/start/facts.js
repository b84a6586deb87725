// Under New: a game of the times tables, number bonds and operations that are ticked.
/** @import { Operation } from "../engine/api.js" */
import { $, all, field } from "../base/dom.js";
import { turnTo } from "../cards/deck.js";
import { engines } from "../engine/engine.js";
import { begin } from "../session/session.js";
import { arrive } from "./start.js";

/** @param {string} name */
const ticked = (name) => all(`#facts [name=${name}]:checked`).map((box) => `${box.getAttribute("value")}`);

$("#make-facts").onclick = async ({ detail }) => {
	const [from, to] = [field("#facts-from"), field("#facts-to")];
	if (detail > 1 || !from.reportValidity() || !to.reportValidity()) return;
	const facts = {
		tables: ticked("tables").map(Number),
		bonds: ticked("bonds").map(Number),
		operations: /** @type {Operation[]} */ (ticked("operations")),
		range: /** @type {[number, number]} */ ([from.valueAsNumber, to.valueAsNumber]),
	};
	if (await arrive(begin(() => engines.editing.ask("facts", { facts }), { place: "facts" }, false))) turnTo("deck");
};

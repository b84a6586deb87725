// Refusals and warnings. All are in #problems, under the board, and each is also beside the thing that it is about.
/** @import { Warning } from "../engine/api.js" */
/** @import { View } from "../engine/types.js" */
import { $, all, element } from "../base/dom.js";
import { say } from "../base/i18n.js";
import { dismissRefusal, edit, session } from "./session.js";

/** @type {WeakMap<Element, string>} */
const problemsShown = new WeakMap();
/** @type {object | undefined} */
let refusalSeen;

/**
 * @param {string} text
 * @param {string} className
 */
function problem(text, className) {
	return Object.assign(element("p", text, className), { dir: "auto" });
}

/** @param {Warning} warning */
function warningBox({ text, offer, place }) {
	const box = problem(text, "warning");
	if (!offer) return box;
	const fix = element("button", offer.label, "fix");
	fix.onclick = () => edit(offer.change, { place });
	box.append(" ", fix);
	return box;
}

/** @param {NonNullable<typeof session.refusal>} refusal */
function refusalBox({ reasons, offer, place }) {
	const box = element("div", "", "refusal");
	box.append(...reasons.map((reason) => problem(reason, "")));
	if (!offer) return box;
	const [accept, decline] = [element("button", offer.label, "primary offer"), element("button", say("editor-cancel"))];
	const focusBack = () => box.closest("[data-place]")?.querySelector("input")?.focus({ preventScroll: true });
	accept.onclick = ({ detail }) => {
		if (detail === 0) focusBack();
		edit(offer.change, { place });
	};
	decline.onclick = ({ detail }) => {
		if (detail === 0) focusBack();
		dismissRefusal();
	};
	const buttons = element("div", "", "buttons");
	buttons.append(accept, decline);
	box.append(buttons);
	return box;
}

/**
 * A box that says the same as before is left alone: it may be being read, or pressed.
 * @param {Element} box
 * @param {unknown} content
 * @param {() => Element[]} make
 */
function showProblemsIn(box, content, make) {
	const said = JSON.stringify(content);
	if (problemsShown.get(box) !== said) box.replaceChildren(...make());
	problemsShown.set(box, said);
}

/** @param {View} view */
export function showProblems({ warnings, spoilt }) {
	const { refusal } = session;
	for (const box of all(".problems")) {
		const place = box.closest("[data-place]")?.getAttribute("data-place");
		const [refused, warned] = [refusal?.place === place && refusal, warnings.filter((one) => one.place === place)];
		showProblemsIn(box, [refused, warned], () => [
			...(refused ? [refusalBox(refused)] : []),
			...warned.map(warningBox),
		]);
	}

	// An offer under the board answers the warnings, so it takes their place.
	const isHere = refusal?.place === "board" && refusal.square === undefined;
	showProblemsIn($("#problems"), [refusal, warnings], () => [
		...(isHere ? [refusalBox(refusal)] : (refusal?.reasons ?? []).map((reason) => problem(reason, "unseen"))),
		...warnings.map((one) => (isHere && refusal.offer ? problem(one.text, "unseen") : warningBox(one))),
	]);
	$("#repair").hidden = !spoilt || (isHere && Boolean(refusal.offer));

	if (refusal !== refusalSeen) document.querySelector(".refusal")?.scrollIntoView({ block: "nearest" });
	refusalSeen = refusal;
}

// What the editor says at the foot of the window: what has just happened, or that it is still at work.
import { $, element } from "./dom.js";
import { say } from "./i18n.js";

const PATIENCE = 700;

/** @typedef {{ stop(): void }} Work */

/** @type {Set<Work>} */
const slowWork = new Set();

/**
 * It stays until it is closed, or the next thing happens.
 * @param {string[]} sentences
 * @param {() => void} [undo] Takes back the change that they tell of.
 */
export function notify(sentences, undo) {
	if (sentences.length === 0) return $("#notice").replaceChildren();
	const text = element("div");
	text.append(...sentences.map((sentence) => Object.assign(element("p", sentence), { dir: "auto" })));
	const button = (/** @type {string} */ id, /** @type {() => void} */ act = () => {}) =>
		Object.assign(element("button", say(id)), {
			onclick: () => {
				notify([]);
				act();
			},
		});
	const buttons = element("div", "", "buttons");
	buttons.append(...(undo ? [button("editor-undo", undo)] : []), button("editor-close"));
	$("#notice").replaceChildren(text, buttons);
}

/**
 * Offers to stop the work, if it is slow.
 * @template T
 * @param {Work} work
 * @param {Promise<T>} reply
 */
export function whileWorking(work, reply) {
	const timer = setTimeout(() => {
		slowWork.add(work);
		$("#working").hidden = false;
	}, PATIENCE);
	return reply.finally(() => {
		clearTimeout(timer);
		slowWork.delete(work);
		$("#working").hidden = slowWork.size === 0;
	});
}

addEventListener("pointerdown", ({ target }) => {
	if (target instanceof Node && !$("#notice").contains(target)) notify([]);
});

$("#stop").onclick = () => {
	for (const work of slowWork) work.stop();
};

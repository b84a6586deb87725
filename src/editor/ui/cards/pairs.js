// The ticks that make more of a list of words. They stand beside the deck, and in the preview of two pasted columns.
/** @import { DeckForm } from "../engine/api.js" */
/** @import { View } from "../engine/types.js" */
import { $, all, field, fromTemplate, showOptions } from "../base/dom.js";
import { say, vocabulary } from "../base/i18n.js";
import { edit, showViews } from "../session/session.js";

/** @type {DeckForm} */
export const PLAIN_DECK = { bothWays: false, choices: null, languages: ["", ""] };

/** @param {HTMLElement} holder */
export function pairsForm(holder) {
	holder.append(fromTemplate("#pairs-form"));
	const [bothWays, hasChoices, count] = [".both-ways", ".has-choices", ".choice-count"].map((part) =>
		field(part, holder),
	);
	/** @type {HTMLSelectElement[]} */
	const menus = all(".taught", holder);
	return {
		/** @returns {DeckForm} */
		read: () => ({
			bothWays: bothWays.checked,
			choices: hasChoices.checked ? Number(count.value) : null,
			languages: [menus[0].value, menus[1].value],
		}),
		/** @param {DeckForm} form */
		show(form) {
			[bothWays.checked, hasChoices.checked] = [form.bothWays, form.choices !== null];
			if (form.choices) count.value = `${form.choices}`;
			for (const [side, tag] of form.languages.entries()) {
				const listed = [{ value: "", label: say("editor-pairs-no-language") }, ...vocabulary.taughtLanguages];
				const isListed = listed.some(({ value }) => value === tag);
				showOptions(menus[side], isListed ? listed : [...listed, { value: tag, label: tag }]);
				menus[side].value = tag;
			}
		},
	};
}

const besideDeck = pairsForm($("#pairs"));
let changesAwaited = 0;

/** @param {View} view */
export function showPairs({ deck, deckForm }) {
	$("#pairs").hidden = !deck.some(({ fields }) => fields.answer && !fields.wrong);
	if (changesAwaited === 0) besideDeck.show(deckForm);
}

$("#pairs").onchange = async ({ target }) => {
	const form = besideDeck.read();
	// Neither language is said once one is taken away.
	if (target instanceof HTMLSelectElement && target.value === "") form.languages = ["", ""];
	changesAwaited++;
	await edit({ kind: "deck", ...form }, { place: "asking" });
	changesAwaited--;
	showViews();
};

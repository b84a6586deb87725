// The editor's own words, which the engine gives in the reader's language.
/** @import { Vocabulary } from "../engine/api.js" */
import { all } from "./dom.js";

/** @type {Vocabulary} */
export const vocabulary = {
	language: "",
	direction: "ltr",
	words: {},
	languages: [],
	taughtLanguages: [],
	events: [],
	playerCounts: [],
	sheets: [],
	gameLimit: 0,
	pictureLimits: { longestSide: 0, mostBytes: 0, largestFile: 0, mostPixels: 0 },
};

/**
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function say(id, values = {}) {
	return vocabulary.words[id].replace(/\{(\w+)\}/g, (_, slot) => `${values[slot]}`);
}

/**
 * A name may run the other way than the sentence around it.
 * @param {string} name
 */
export function isolated(name) {
	return vocabulary.direction === "rtl" ? `\u2068${name}\u2069` : name;
}

/** @param {Vocabulary} chosen */
export function setVocabulary(chosen) {
	Object.assign(vocabulary, chosen);
	document.documentElement.lang = chosen.language;
	document.documentElement.dir = chosen.direction;
	/** @type {HTMLTemplateElement[]} */
	const templates = all("template");
	for (const root of [document, ...templates.map((template) => template.content)]) {
		for (const part of all("[data-say], [data-label], [data-tip], [data-blank]", root)) {
			const { say: text, label, tip, blank } = part.dataset;
			if (text) part.textContent = say(text);
			if (label) part.setAttribute("aria-label", say(label));
			if (blank) part.setAttribute("placeholder", say(blank));
			if (tip) part.title = say(tip);
		}
	}
}

// Reads aloud, for children who cannot read and for pronunciation. Only the device's own voices are used, because the
// others send the text away.
import { running, whenStill } from "../board/motion.js";
import { views } from "../player/cursor.js";
import { keepAddress, reloadStates } from "../player/links.js";
import { $, every } from "../player/page.js";

/** @typedef {[text: string, language: string]} Speech */

/**
 * Hook: what is on show to be read now, if not the words of a square.
 * @type {(() => Speech[] | undefined)[]}
 */
export const speakers = [];

export const pageLanguage = document.documentElement.lang;
/** Hook: the languages that the page has texts in. */
export const spokenLanguages = [pageLanguage];

/** @type {HTMLInputElement} */
const speechBox = $("#read-aloud");
/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
let lastRead = "";

/**
 * One for that very region is best.
 * @param {string} language
 */
function voiceFor(language) {
	const tagOf = (/** @type {string} */ tag) => tag.toLowerCase().replace("_", "-");
	const voices = synthesis
		?.getVoices()
		.filter(({ localService, lang }) => localService && tagOf(lang).split("-")[0] === tagOf(language).split("-")[0]);
	return (
		voices?.find(({ lang }) => tagOf(lang) === tagOf(language)) ?? voices?.find((voice) => voice.default) ?? voices?.[0]
	);
}

export function offerSpeech() {
	/** @type {HTMLElement} */ (speechBox.parentElement).hidden = !spokenLanguages.some(voiceFor);
}

/** @returns {Speech[]} */
function onShow() {
	const ofSquare = (/** @type {HTMLElement} */ line) => {
		const own = $("bdi", line).dataset.spoken ?? $("bdi", line).textContent;
		return [own, ...every(".answer bdi", line).map((answer) => answer.dataset.spoken ?? answer.textContent)];
	};
	const own = speakers.map((find) => find()).find(Boolean);
	return (
		own ??
		every("#card p").flatMap((line) => ofSquare(line).map((text) => /** @type {Speech} */ ([text, pageLanguage])))
	);
}

/** @param {boolean} [isAsked] whether to read it even if it was the last thing read */
export function readAloud(isAsked = false) {
	const speeches = speechBox.checked && !running ? onShow().filter(([text]) => text.trim()) : [];
	if (JSON.stringify(speeches) === lastRead && !isAsked) return;
	if (lastRead.length > 2) synthesis?.cancel();
	lastRead = JSON.stringify(speeches);
	for (const [text, language] of speeches) {
		const voice = voiceFor(language);
		if (voice)
			synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }));
	}
}

// The views, and the card's own listeners, come first.
const readSoon = () => queueMicrotask(readAloud);
views.push(readSoon);
whenStill.push(readSoon);
addEventListener("click", ({ target }) =>
	readAloud(target instanceof Element && Boolean(target.closest("#board, #card, .prompt"))),
);
addEventListener("keyup", () => readAloud());

speechBox.autocomplete = "off";
speechBox.checked = history.state?.readsAloud === true;
reloadStates.push(() => ({ readsAloud: speechBox.checked }));
speechBox.onchange = () => {
	keepAddress();
	readAloud();
};

// Voices load late.
synthesis?.addEventListener("voiceschanged", offerSpeech);
addEventListener("pagehide", () => synthesis?.cancel());
offerSpeech();

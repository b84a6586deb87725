// Gives each player a token. The game's own names come with their labels, and typed ones follow `Players::labels`.
import { play, views } from "../player/cursor.js";
import { $, fromTemplate, refill } from "../player/page.js";
import { game } from "./game.js";

/**
 * Firefox has had a segmenter only since version 125.
 * @param {string} text
 */
function lettersOf(text) {
	return "Segmenter" in Intl ? Array.from(new Intl.Segmenter().segment(text), (part) => part.segment) : [...text];
}

/** @param {string[]} names */
function labelsOf(names) {
	const spelt = names.map(lettersOf);
	/** @type {string[]} */
	const labels = [];
	for (const [seat, name] of spelt.entries()) {
		const initial = name[0].toUpperCase();
		const rivals = spelt.filter((other) => other !== name && other[0].toUpperCase() === initial);
		const later = [...name.keys()].filter((at) => at > 0 && name[at].trim());
		const telling = later.filter((at) => rivals.every((rival) => rival[at] !== name[at]));
		const endings = rivals.length ? [...telling, ...later].map((at) => name[at]) : [];
		const choices = [...endings, "", ...names.map((_, more) => seat + 1 + more)].map((ending) => initial + ending);
		labels.push(choices.filter((label) => !labels.includes(label))[0]);
	}
	return labels;
}

views.push(({ cause }) => {
	if (cause !== "open") return;
	const spares = [...fromTemplate("#spare").children];
	const areLabelled = spares.every((token, seat) => token.getAttribute("data-name") === (play.names[seat] ?? null));
	for (const [seat, label] of labelsOf(play.names).entries()) {
		spares[seat].setAttribute("data-token", play.names[seat]);
		if (areLabelled) continue;
		$("text", spares[seat]).textContent = label;
		$("text", spares[seat]).setAttribute("font-size", lettersOf(label).length > 1 ? "20" : "26");
	}
	const drawings = [...fromTemplate("#figure-drawings").children];
	for (const [seat, figure] of (play === game ? game.figures : []).entries()) {
		const drawing = figure && drawings.find((one) => one.getAttribute("data-figure") === figure);
		if (drawing) $("text", spares[seat]).replaceWith(drawing.cloneNode(true));
	}
	refill($("#tokens"), spares.slice(0, play.names.length));
});

// Gives each player a token, labelled as `Players::labels` does it.
import { play, views } from "../cursor.js";
import { $, fromTemplate, refill } from "../page.js";

/** A flag, or a character with its marks and all that a joiner or an Indic virama ties to it. */
const LETTER =
	/\p{RI}{2}|.(?:\u200d\P{L}|[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\u200d?\p{Lo}|[\p{Gr_Ext}\p{M}\p{EMod}\u0e33]|\u200d)*/gsu;

/** @param {string[]} names */
function labelsOf(names) {
	const spelt = names.map((name) => [...(name.match(LETTER) ?? [])]);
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
	const spares = [...fromTemplate("#spare").children].slice(0, play.names.length);
	for (const [seat, label] of labelsOf(play.names).entries()) {
		spares[seat].setAttribute("data-token", play.names[seat]);
		$("text", spares[seat]).textContent = label;
		if (Number(label.match(LETTER)?.length) > 1) $("text", spares[seat]).setAttribute("font-size", "20");
	}
	refill($("#tokens"), spares);
});

// Choosing the players, and giving each a token.
import { go, load, now, views } from "../cursor.js";
import { $, fill, fromTemplate, say, words } from "../page.js";
import { areGoodNames, party } from "./game.js";

const LETTERS = [..."ABCDEFGH"];

/** @type {HTMLSelectElement} */
const countField = $("#count");
export const seatFields = [...document.querySelectorAll("p.seat")].map((row) => [...row.querySelectorAll("input")]);

/** @param {string[]} names */
function handOutTokens(names) {
	const initials = names.map((name) => [...name][0].toUpperCase());
	const labels = new Set(initials).size === names.length ? initials : LETTERS;
	const spares = [...fromTemplate("#spare").children].slice(0, names.length);
	for (const [seat, token] of spares.entries()) {
		token.setAttribute("data-token", names[seat]);
		$("text", token).textContent = labels[seat];
	}
	$("#tokens").replaceChildren(...spares);
}

function showSeats() {
	$("#seats").hidden = $("#keep").hidden = !now.play.extend;
	countField.value = `${party.names.length}`;
	for (const [seat, [name, computer]] of seatFields.entries()) {
		/** @type {HTMLElement} */ (name.parentElement).hidden = seat >= party.names.length;
		// A name that is being typed keeps its spaces.
		if (name.value.trim() !== party.names[seat]) name.value = party.names[seat] ?? "";
		computer.checked = party.computers.has(seat);
	}
}

countField.onchange = () => {
	const names = party.names.slice(0, Number(countField.value));
	while (names.length < Number(countField.value)) {
		names.push([LETTERS[names.length], ...LETTERS].filter((letter) => !names.includes(letter))[0]);
	}
	party.names = names;
	load("live");
};

/**
 * @param {number} seat
 * @param {string} name
 * @returns {boolean} whether the player now has that name
 */
function rename(seat, name) {
	const names = party.names.map((other, index) => (index === seat ? name : other));
	if (name !== party.names[seat] && areGoodNames(names)) {
		party.names = now.play.names = names;
		go("open", now.play, now.step, fill(words.renamed, { seat: seat + 1, name }));
	}
	return name === party.names[seat];
}

for (const [seat, [field]] of seatFields.entries()) {
	// Each key renames, so a name that ends up taken must not leave its first letters behind.
	let settled = "";
	field.oninput = () => {
		settled ||= party.names[seat];
		rename(seat, field.value.trim());
	};
	field.onchange = () => {
		if (rename(seat, field.value.trim())) return;
		rename(seat, settled);
		showSeats();
		say(fill(words.badName, { name: party.names[seat] }));
	};
	field.onblur = () => {
		settled = "";
	};
}

views.push(({ cause }) => {
	if (cause !== "open") return;
	handOutTokens(now.play.names);
	showSeats();
});

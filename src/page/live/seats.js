// Choosing the players.
import { showToken } from "../board/board.js";
import { play, views } from "../player/cursor.js";
import { $, every, fill, say, words } from "../player/page.js";
import { areGoodNames, game, newGame, reseat, startOver } from "./game.js";

/** @type {HTMLDetailsElement} */
const seating = $("#seats");
/** @type {HTMLSelectElement} */
const countField = $("#count");
const seats = every("p.seat").map((row) => {
	const [nameField, computerBox] = /** @type {HTMLInputElement[]} */ (every("input", row));
	// A browser must not put back a tick of its own. HTML allows a checkbox no such attribute in markup.
	computerBox.autocomplete = "off";
	return { row, nameField, computerBox };
});

/** A seat that is not in use keeps what was typed into it, for when it is again. */
function showSeats() {
	countField.value = `${game.names.length}`;
	for (const [seat, { row, nameField, computerBox }] of seats.entries()) {
		row.hidden = seat >= game.names.length;
		if (row.hidden) continue;
		showToken(row, seat);
		// A name that is being typed keeps its spaces.
		if (nameField.value.trim() !== game.names[seat]) nameField.value = game.names[seat];
		computerBox.checked = game.computers.has(seat);
	}
}

countField.onchange = () => {
	const names = game.names.slice(0, Number(countField.value));
	while (names.length < Number(countField.value)) {
		const { value, placeholder } = seats[names.length].nameField;
		const choices = [value.trim(), placeholder, ...seats.map(({ nameField }) => nameField.placeholder)];
		names.push(choices.filter((name) => areGoodNames([...names, name]))[0]);
	}
	const computers = [...seats.keys()].filter((seat) => seats[seat].computerBox.checked);
	startOver(newGame(names, computers));
};

/**
 * @param {number} seat
 * @param {string} name
 * @returns {boolean} whether the player now has that name
 */
function rename(seat, name) {
	const names = game.names.map((other, index) => (index === seat ? name : other));
	if (name !== game.names[seat] && areGoodNames(names)) {
		// Back must not drop what was just typed. The game before is in the list.
		reseat({ names, earlier: undefined });
		say(fill(words.renamed, { number: seat + 1, name }));
	}
	return name === game.names[seat];
}

for (const [seat, { nameField, computerBox }] of seats.entries()) {
	// Each key renames, so a name that ends up taken must not leave its first letters behind.
	let settled = "";
	nameField.oninput = () => {
		if (!settled) settled = game.names[seat];
		rename(seat, nameField.value.trim());
	};
	nameField.onchange = () => {
		if (rename(seat, nameField.value.trim())) return;
		rename(seat, settled);
		showSeats();
		say(fill(words.badName, { name: game.names[seat] }));
	};
	nameField.onblur = () => {
		settled = "";
	};
	nameField.onfocus = () => nameField.select();
	computerBox.onchange = () => {
		const computers = [...game.names.keys()].filter((other) => seats[other].computerBox.checked);
		reseat({ computers: new Set(computers) });
		say(fill(computerBox.checked ? words.computerOn : words.computerOff, { name: game.names[seat] }));
	};
}

// The seats are open until the game begins, unless someone is busy with them.
views.push(({ cause }) => {
	seating.hidden = play !== game;
	if (seating.hidden) return;
	if (cause === "open") showSeats();
	if (!seating.contains(document.activeElement) && (cause === "open" || game.rows <= 1)) seating.open = !game.rows;
});

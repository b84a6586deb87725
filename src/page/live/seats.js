// Choosing the players, their names and the figures on their tokens. It is a step of its own.
import { showToken } from "../board/board.js";
import { play, views } from "../player/cursor.js";
import { $, bringIntoView, copy, every, fill, fromTemplate, refill, say, words } from "../player/page.js";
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
	offerFigures();
	startOver(newGame(names, computers, game.figures));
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

const picker = $("#figures");

/** @param {number} [seat] None closes it. */
function offerFigures(seat) {
	for (const [other, { row }] of seats.entries()) $("button", row).setAttribute("aria-expanded", `${other === seat}`);
	picker.hidden = seat === undefined;
	if (seat === undefined) return;
	const choiceOf = (/** @type {Element} */ drawing) => {
		const figure = drawing.getAttribute("data-figure") ?? "";
		const choice = fromTemplate("#figure-choice");
		$("svg", choice).append(copy(drawing));
		choice.setAttribute("aria-label", $("title", drawing).textContent);
		choice.setAttribute("aria-pressed", `${figure === (game.figures[seat] ?? "")}`);
		choice.onclick = () => {
			// Whoever had that figure gets her letter back.
			const figures = game.names.map((_, other) =>
				other === seat ? figure : game.figures[other] === figure ? "" : (game.figures[other] ?? ""),
			);
			reseat({ figures });
			offerFigures();
			$("button", seats[seat].row).focus();
		};
		return choice;
	};
	refill(picker, [...fromTemplate("#figure-drawings").children].map(choiceOf));
	seats[seat].row.after(picker);
	bringIntoView(picker);
}

for (const [seat, { row }] of seats.entries()) {
	const button = $("button", row);
	button.onclick = () => offerFigures(button.getAttribute("aria-expanded") === "true" ? undefined : seat);
}

seating.ontoggle = () => {
	document.body.classList.toggle("seating", seating.open);
	offerFigures();
	if (seating.open) bringIntoView(seating);
};

$("#seated").onclick = () => {
	seating.open = false;
	document.body.classList.remove("seating");
	$("#roll").focus({ preventScroll: true });
	if ($(".stage").getBoundingClientRect().top < 0) scrollTo(0, 0);
};

views.push(({ cause }) => {
	seating.hidden = play !== game;
	if (seating.hidden || (cause === "roll" && !game.computers.has(game.moves[game.step - 1].actor)))
		seating.open = false;
	if (!seating.hidden && cause === "open") showSeats();
});

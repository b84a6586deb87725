// Keeps the game in the address, so that a reload loses nothing and a link replays it.
import { now, views } from "../cursor.js";
import { data } from "../page.js";
import { party } from "./game.js";
import { after } from "./pause.js";

/** Browsers refuse more than about 100 changes in 30 seconds. After a burst, changes are spaced out. */
const BURST = 35;
/** @type {number[]} */
let recentWrites = [];
let written = "";
let isLate = false;

function currentLink() {
	const { id, moves, extend } = now.play;
	if (!extend) return `#scenario=${id}&step=${now.step}`;
	const tape = moves.slice(0, now.step).map((move) => move.faces.join("+"));
	const areUsual = JSON.stringify(party.names) === JSON.stringify(data.names);
	const players = areUsual ? [] : party.names.map((name) => `&${new URLSearchParams({ player: name })}`);
	const computers = [...party.computers].map((seat) => `&computer=${seat + 1}`);
	const details = [tape.join(), ...players, ...computers].join("");
	return details && `#rolls=${details}`;
}

function writeAddress() {
	isLate = false;
	written = currentLink();
	recentWrites.push(performance.now());
	try {
		history.replaceState(null, "", location.href.split("#")[0] + written);
	} catch {
		// A sandboxed frame has no address to keep.
	}
}

export function keepAddress() {
	if (isLate || currentLink() === written) return;
	recentWrites = recentWrites.filter((time) => time > performance.now() - 30_000);
	isLate = recentWrites.length >= BURST;
	if (isLate) after(500, writeAddress);
	else writeAddress();
}

// One write serves all the rolls of a tick.
views.push(() => queueMicrotask(keepAddress));

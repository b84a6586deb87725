// A class with a real die taps the face that it showed.
import { advance, holds, play, views } from "../player/cursor.js";
import { keepAddress, reloadStates } from "../player/links.js";
import { $, data, dieShowing, every, fill, say, words } from "../player/page.js";
import { realDice } from "./die.js";
import { game, hasMore, isOver, throwDice } from "./game.js";

/** @type {HTMLInputElement} */
const ownDieBox = $("#own-die");
const facePad = $("#faces");

/**
 * A throw that something other than Roll is waiting for.
 * @type {{ seat: number, take: (faces: number[]) => void } | undefined}
 */
let awaited;
/** The first of two dice. @type {number[]} */
let tapped = [];

/**
 * Hook: whether the next press of Roll throws nothing that a player sees.
 * @type {(() => boolean)[]}
 */
export const blindRolls = [];

/** Whether a person is to throw now. */
function isThrowDue() {
	const last = game.moves[game.step - 1];
	const isBlind = blindRolls.some((is) => is());
	const isWaiting = play === game && game.step === game.rows && !last?.isOpen && !isOver(game) && !isBlind;
	return ownDieBox.checked && (Boolean(awaited) || (isWaiting && !game.computers.has(last?.next ?? 0)));
}

function showPad() {
	const isDue = isThrowDue();
	if (!isDue && facePad.contains(document.activeElement)) $("#roll").focus({ preventScroll: true });
	facePad.hidden = !isDue;
	document.body.classList.toggle("throwing", isDue && Boolean(awaited));
	for (const key of every("button", facePad)) key.classList.toggle("chosen", tapped.includes(Number(key.dataset.face)));
}

/**
 * Returns true if the throw is to be a real one, and `take` will get its faces.
 * @param {number} seat
 * @param {(faces: number[]) => void} take
 */
export function askForThrow(seat, take) {
	if (!ownDieBox.checked) return undefined;
	awaited = { seat, take };
	showPad();
	$("#whose svg").replaceChildren(...every("#state svg")[seat].cloneNode(true).childNodes);
	$("#whose b").textContent = fill(words.whoseTurn, { name: game.names[seat] });
	say(`${$("#whose b").textContent} ${words.tapFace}`);
	if (!facePad.contains(document.activeElement)) $("button", facePad).focus();
	return true;
}

/** @param {number} face */
function tapFace(face) {
	if (!isThrowDue()) return;
	tapped.push(face);
	if (tapped.length < data.live.dice) return showPad();
	const [faces, waiting] = [tapped, awaited];
	[tapped, awaited] = [[], undefined];
	if (waiting) return waiting.take(faces);
	// After Back, the same faces play the same move again.
	const recorded = game.events[game.cursor];
	if (recorded?.kind !== "throw" || `${recorded.faces}` !== `${faces}`) throwDice(faces);
	advance();
}

for (const face of new Set(data.live.faces.map(Number))) {
	const key = facePad.appendChild(Object.assign(document.createElement("button"), { tabIndex: 0 }));
	key.dataset.face = `${face}`;
	key.append(dieShowing(face));
	// Two dice may show the same face, and then one is tapped twice.
	key.onclick = ({ detail }) => (detail < 2 || tapped.length > 0) && tapFace(face);
}

ownDieBox.autocomplete = "off";
ownDieBox.checked = history.state?.hasOwnDie === true;
reloadStates.push(() => ({ hasOwnDie: ownDieBox.checked }));
realDice.push(() => ownDieBox.checked);

ownDieBox.onchange = () => {
	[tapped, awaited] = [[], undefined];
	showPad();
	keepAddress();
};

holds.push(() => {
	const isHeld = isThrowDue() && !hasMore();
	if (isHeld) say(words.tapFace);
	if (isHeld) $("button", facePad).focus();
	return isHeld;
});

views.push(({ status }) => {
	[tapped, awaited] = [[], undefined];
	showPad();
	if (isThrowDue() && game.rows === 0) status.turn = words.tapFace;
});

// How long a game takes, and the buttons that lay the board out to a length.
/** @import { View } from "../engine/types.js" */

import { keptFresh } from "../base/busy.js";
import { $, field, showText } from "../base/dom.js";
import { say, vocabulary } from "../base/i18n.js";
import { engines } from "../engine/engine.js";
import { choose } from "../session/selection.js";
import { edit, gameInHand, session } from "../session/session.js";
import { canvas } from "./board.js";

/** A reply that is this late is not worth waiting for once the game has changed. */
const STALE_AFTER = 150;

const lengthBox = $("#length");
let measured = "";

/**
 * @param {string} headline
 * @param {string} detail
 * @param {number | null} turns
 * @param {string} asked
 */
function sayLength(headline, detail, turns, asked = "") {
	showText($("b", lengthBox), asked);
	showText($("strong", lengthBox), headline);
	showText($("span", lengthBox), detail);
	lengthBox.dataset.turns = `${turns ?? ""}`;
}

const measure = keptFresh(async () => {
	const asked = measured;
	const timer = setTimeout(() => sayLength(say("editor-working"), "", null), 2 * STALE_AFTER);
	const reply = await engines.length.ask("length", { game: gameInHand() });
	clearTimeout(timer);
	if (asked !== measured) return;
	if ("refusal" in reply) return sayLength("", reply.refusal.reasons.join(" "), null);
	sayLength(reply.headline, reply.detail, reply.turns, reply.asked);
	// A field follows its default only until it is typed in. This one is within reach of the board.
	if (reply.minutes) field("#minutes").defaultValue = `${reply.minutes}`;
});

/** @param {View} view */
export function showLength({ play, asks }) {
	$("#editor").classList.toggle("asking", asks);
	if (vocabulary.language + play === measured) return;
	measured = vocabulary.language + play;
	engines.length.stop(STALE_AFTER);
	measure();
}

/** @param {string} [minutes] None keeps the length. */
async function layOut(minutes) {
	const [ladders, snakes] = [field("#ladders").value, field("#snakes").value];
	const [seed] = crypto.getRandomValues(new Uint32Array(1));
	const isLaidOut = await edit({ kind: "design", minutes, ladders, snakes, seed }, { place: "length" });
	// The advice is often to have more or fewer.
	if (!isLaidOut) return $("#counts").setAttribute("open", "");
	// The chosen square has other words now, and on a phone the board may be out of sight.
	if (!session.refusal) choose();
	canvas.scrollIntoView({ block: "nearest" });
}

$("#fit").onclick = () => layOut(field("#minutes").value);
$("#minutes").onkeydown = ({ key }) => {
	if (key === "Enter") $("#fit").click();
};
$("#another").onclick = () => layOut();

// Prediction: marks a guess against the move that follows it, and scores first attempts.
import { boxOf, frame, squares } from "./board.js";
import { now, roll, tell, views } from "./cursor.js";
import { $, fill, say, words } from "./page.js";

/** @type {HTMLInputElement} */
const practising = $("#practice");
/** @type {HTMLInputElement} */
const guessField = $("#guess");
/** @type {SVGSVGElement} */
const picture = $("#board");
/**
 * By scenario and step: whether the first guess was right.
 * @type {Map<string, boolean>}
 */
const attempts = new Map();

const isPractising = () => practising.checked && !now.play.extend;
const guessed = () => (/^\s*\d+\s*$/.test(guessField.value) ? Number(guessField.value) : undefined);

function showPractice() {
	const score = { right: [...attempts.values()].filter(Boolean).length, total: attempts.size };
	$("#exercise").hidden = Boolean(now.play.extend);
	$("#answer").hidden = !practising.checked;
	const coming = now.play.moves[now.step];
	$("#question").textContent = coming ? tell(words.question, coming) : "";
	Object.assign($("#score").dataset, score);
	$("#score").textContent = fill(words.score, score);
	picture.classList.toggle("guessing", isPractising());
	frame($("#marks .guess"), isPractising() ? guessed() : undefined, 12);
}

/** @param {string} sentence what happened */
function marked(sentence) {
	const guess = guessed();
	const move = now.play.moves[now.step - 1];
	if (guess === undefined || !move.misses) return fill(words.notASquare, { sentence });
	const key = `${now.play.id} ${now.step}`;
	if (!attempts.has(key)) attempts.set(key, guess === move.to);
	const why = tell(move.misses.likely[guess] ?? move.misses.other, move);
	return fill(guess === move.to ? words.right : words.wrong, { guess, why, sentence });
}

practising.onchange = guessField.oninput = showPractice;
// A browser may tick the box again after a reload, with no change event.
addEventListener("pageshow", showPractice);
guessField.onkeydown = (event) => {
	if (event.key === "Enter") roll();
};

// By position, because the art and the tokens lie over the squares.
picture.onclick = (event) => {
	const tap = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM()?.inverse());
	const guess = squares.findIndex((shape, square) => {
		if (!shape || shape === event.target) return shape;
		const [x, y, width, height] = boxOf(square);
		return tap.x >= x && tap.x < x + width && tap.y >= y && tap.y < y + height;
	});
	if (guess < 0 || !isPractising()) return;
	guessField.value = `${guess}`;
	showPractice();
	say(fill(words.guessed, { guess }));
};

views.push((change) => {
	if (change.cause === "roll" && isPractising() && guessField.value.trim()) change.status = marked(change.status);
	guessField.value = "";
	showPractice();
});

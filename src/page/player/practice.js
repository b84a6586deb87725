// Prediction: marks a guess against the move that follows it. Only a guess at a move never seen is scored.
import { frame, squares } from "./board.js";
import { roll } from "./controls.js";
import { holds, play, slotsOf, views } from "./cursor.js";
import { keepAddress, links } from "./links.js";
import { $, data, fill, say, words } from "./page.js";
import { whenTapped } from "./tap.js";

/** @import { Change } from "./types.js" */

/** In milliseconds: a roll with no guess so soon after a guess is the second half of a double click. */
const ECHO = 600;

/** @type {HTMLInputElement} */
const practising = $("#practice");
/** @type {HTMLInputElement} */
const guessField = $("#guess");

/**
 * It outlives a reload. `marks` has a letter for each move seen, by scenario: right, wrong or skipped.
 * @type {{ seal?: string, isOn: boolean, marks: Record<string, string> }}
 */
const exercise = { seal: $("#game").dataset.seal, isOn: practising.checked, marks: {} };
if (history.state?.seal === exercise.seal) Object.assign(exercise, history.state);
links.state = exercise;
practising.checked = exercise.isOn;
// A browser must not put back a tick of its own. HTML allows a checkbox no such attribute in markup.
practising.autocomplete = "off";

let guessedAt = -ECHO;
let lastWasGuessed = false;

const isPractising = () => practising.checked && !play.extend;

/** @param {string} id */
const marksOf = (id) => exercise.marks[`#${id}`] ?? "";

/**
 * @param {"r" | "w" | "s"} mark
 * @param {{ id: string }[]} scenarios
 */
export const countMarks = (mark, scenarios = data.scenarios) =>
	scenarios.reduce((sum, { id }) => sum + marksOf(id).split(mark).length - 1, 0);

/**
 * The digits of every script lie in runs of ten, from 0.
 * @param {string} digit
 */
function valueOfDigit(digit) {
	const code = Number(digit.codePointAt(0));
	let zero = code;
	while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
	return (code - zero) % 10;
}

/** The guess, if it can be an answer to the move after `step`: a square, or a count that runs past the finish. */
function guessAt(step = play.step) {
	const typed = guessField.value.trim();
	if (!/^\p{Nd}+$/u.test(typed)) return;
	const guess = Number([...typed].map(valueOfDigit).join(""));
	return squares[guess] || (guess > 0 && guess <= Number(play.moves[step]?.tentative)) ? guess : undefined;
}

function showPractice() {
	const [right, skipped] = [countMarks("r"), countMarks("s")];
	const score = { right, total: right + countMarks("w"), skipped };
	const coming = play.moves[play.step];
	const ending = { right: countMarks("r", [play]), all: play.moves.length };
	$("#exercise").hidden = Boolean(play.extend);
	$("#answer").hidden = $("#score").hidden = !practising.checked;
	$("#answer").className = coming ? "" : "ended";
	$("#question").textContent = coming ? fill(words.question, slotsOf(coming)) : fill(words.ending, ending);
	Object.assign($("#score").dataset, score);
	$("#score").textContent = fill(skipped ? words.scoreSkipped : words.score, score);
	document.body.classList.toggle("guessing", isPractising());
	frame($("#marks .guess"), isPractising() ? guessAt() : undefined, 12);
}

/**
 * @param {number} guess
 * @param {Change} change
 */
function markGuess(guess, change) {
	const move = play.moves[play.step - 1];
	const isRight = guess === move.to;
	const verdict = isRight ? words.right : data.reasons[Number(move.misses?.likely[guess] ?? move.misses?.other)];
	change.mark = isRight ? "right" : "wrong";
	change.status.unshift(fill(verdict, { ...slotsOf(move), guess }));
	if (marksOf(play.id).length >= play.step) change.status.push(words.seenBefore);
	else exercise.marks[`#${play.id}`] = marksOf(play.id) + change.mark[0];
	guessedAt = performance.now();
}

holds.push((event) => {
	if (!isPractising() || !play.moves[play.step]) return false;
	if (!guessField.value.trim()) return event.detail > 1 || performance.now() < guessedAt + ECHO;
	if (guessAt() !== undefined) return false;
	say(words.notASquare);
	guessField.select();
	return true;
});

practising.onchange = () => {
	exercise.isOn = practising.checked;
	showPractice();
	keepAddress();
};
guessField.oninput = showPractice;

// Enter checks a guess, but never spends the question that follows one.
guessField.onkeydown = $("#roll").onkeydown = (event) => {
	const isInField = event.target === guessField;
	if (event.key !== "Enter" || !isPractising() || !play.moves[play.step]) return;
	if (guessField.value.trim()) return isInField ? roll(event) : undefined;
	if (!isInField && !lastWasGuessed) return;
	event.preventDefault();
	guessField.focus({ preventScroll: true });
	if (!lastWasGuessed) say(words.noGuess);
};

whenTapped.push((guess) => {
	if (!isPractising() || !play.moves[play.step]) return;
	guessField.value = `${guess}`;
	showPractice();
	say(fill(words.guessed, { guess }));
	$("#roll").focus({ preventScroll: true });
});

views.push((change) => {
	const guess = change.cause === "roll" && isPractising() ? guessAt(play.step - 1) : undefined;
	lastWasGuessed = guess !== undefined;
	if (guess !== undefined) markGuess(guess, change);
	else guessedAt = -ECHO;
	if (!play.extend) exercise.marks[`#${play.id}`] = marksOf(play.id).padEnd(play.rows, "s");
	guessField.value = "";
	showPractice();
});

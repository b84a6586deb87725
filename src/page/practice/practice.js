// Prediction: marks a guess against the move that follows it. Only a guess at a move never seen is scored.
import { frame, squares } from "../board/board.js";
import { whenTapped } from "../board/tap.js";
import { roll } from "../player/controls.js";
import { advance, afresh, begin, holds, play, slotsOf, views } from "../player/cursor.js";
import { plainDigits } from "../player/digits.js";
import { keepAddress, reloadStates } from "../player/links.js";
import { $, data, fill, say, words } from "../player/page.js";

/** @import { Change } from "../player/types.js" */

/** @type {HTMLInputElement} */
const practising = $("#practice");
/** @type {HTMLInputElement} */
const guessField = $("#guess");

/**
 * It outlives a reload. `marks` has a letter for each move seen, by scenario: right, wrong or skipped.
 * @type {{ seal?: string, isOn: boolean, marks: Record<string, string> }}
 */
const exercise = { seal: $("#game").dataset.seal, isOn: practising.checked, marks: {} };
if (history.state?.exercise?.seal === exercise.seal) Object.assign(exercise, history.state.exercise);
reloadStates.push(() => ({ exercise }));
practising.checked = exercise.isOn;
// A browser must not put back a tick of its own. HTML allows a checkbox no such attribute in markup.
practising.autocomplete = "off";

/**
 * Hook: whether the marks cannot be cleared, as when a course has them.
 * @type {(() => boolean)[]}
 */
export const markLocks = [];

/** What was said of the guess at the move that is shown. */
let verdict = { sentence: "", mark: "" };

const isPractising = () => practising.checked && !play.live;
const isAsking = () => isPractising() && play.step < play.moves.length;

/** @param {string} id */
const marksOf = (id) => exercise.marks[`#${id}`] ?? "";

/**
 * @param {"r" | "w" | "s"} mark
 * @param {{ id: string }[]} scenarios
 */
export const countMarks = (mark, scenarios = data.scenarios) =>
	scenarios.reduce((sum, { id }) => sum + marksOf(id).split(mark).length - 1, 0);

/** The guess, if it can be an answer to the move after `step`: a square, or a count that runs past the finish. */
function guessAt(step = play.step) {
	const typed = plainDigits(guessField.value.trim());
	if (!/^\d+$/.test(typed)) return;
	const guess = Number(typed);
	return squares[guess] || (guess > 0 && guess <= Number(play.moves[step]?.tentative)) ? guess : undefined;
}

function showPractice() {
	const [right, skipped] = [countMarks("r"), countMarks("s")];
	const score = { right, total: right + countMarks("w"), skipped };
	const coming = play.moves[play.step];
	const ending = { right: countMarks("r", [play]), all: play.moves.length };
	$("#exercise").hidden = Boolean(play.live);
	$("#answer").hidden = $("#score").hidden = !practising.checked;
	$("#answer").className = coming ? "" : "ended";
	$("#answer b").textContent = coming?.misses
		? fill(data.reasons[coming.misses.prompt], slotsOf(coming))
		: fill(words.ending, ending);
	Object.assign($("#score").dataset, score);
	$("#score").textContent = fill(skipped ? words.scoreSkipped : words.score, score);
	$("#afresh").hidden = markLocks.some((isLocked) => isLocked()) || !practising.checked || score.total + skipped === 0;
	document.body.classList.toggle("guessing", isPractising());
	frame($("#board .guess"), isPractising() ? guessAt() : undefined, 12);
}

/**
 * @param {number} guess
 * @param {Change} change
 */
function markGuess(guess, change) {
	const move = play.moves[play.step - 1];
	const isRight = guess === move.to;
	const reason = isRight ? words.guessedRight : data.reasons[Number(move.misses?.likely[guess] ?? move.misses?.other)];
	verdict = { sentence: fill(reason, { ...slotsOf(move), guess }), mark: isRight ? "right" : "wrong" };
	change.mark = verdict.mark;
	change.status.verdict = verdict.sentence;
	if (marksOf(play.id).length >= play.step) change.status.advice.unshift(words.seenBefore);
	else exercise.marks[`#${play.id}`] = marksOf(play.id) + verdict.mark[0];
}

const invitation = () => fill(words.invite, slotsOf(play.moves[play.step]));

// Only a guess or Skip reveals a new move. A move that the history already lists needs no guess.
holds.push((event) => {
	const isBlank = !guessField.value.trim();
	if (!isAsking() || guessAt() !== undefined || (isBlank && play.step < play.rows)) return false;
	if (event.detail > 1) return true;
	if (isBlank) say(`${verdict.sentence} ${words.noGuess}`.trim(), verdict.mark);
	else say(words.notASquare);
	guessField.focus({ preventScroll: true });
	guessField.select();
	return true;
});

$("#skip").onclick = (event) => {
	if (event.detail > 1) return;
	guessField.value = "";
	advance();
	if (!isAsking()) $("#roll").focus({ preventScroll: true });
};
$("#skip").onkeydown = (event) => {
	if (event.repeat && event.key === "Enter") event.preventDefault();
};

$("#afresh").onclick = () => {
	exercise.marks = {};
	begin(afresh(data.scenarios[0]), words.cleared);
	guessField.focus({ preventScroll: true });
};

practising.onchange = () => {
	exercise.isOn = practising.checked;
	showPractice();
	if (isAsking()) say(invitation());
	keepAddress();
};
guessField.oninput = showPractice;
guessField.onkeydown = (event) => {
	if (event.key === "Enter" && !event.repeat) roll(event);
};

whenTapped.push((guess) => {
	if (!isAsking()) return;
	guessField.value = `${guess}`;
	showPractice();
	say(fill(words.guessed, { guess }));
	$("#roll").focus({ preventScroll: true });
});

views.push((change) => {
	const guess = change.cause === "roll" && isPractising() ? guessAt(play.step - 1) : undefined;
	verdict = { sentence: "", mark: "" };
	if (guess !== undefined) markGuess(guess, change);
	// It takes the place of the opening, which says to press Roll.
	if (change.cause === "open" && play.step === 0 && isAsking()) change.status.turn = invitation();
	if (!play.live) exercise.marks[`#${play.id}`] = marksOf(play.id).padEnd(play.rows, "s");
	guessField.value = "";
	showPractice();
});

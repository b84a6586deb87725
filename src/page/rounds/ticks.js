// A round for a class: the question goes up, the teacher shows the answer, ticks the teams that were right, and moves.
import { showToken } from "../board/board.js";
import { game } from "../live/game.js";
import { holds, play, views } from "../player/cursor.js";
import { keepAddress, reloadStates } from "../player/links.js";
import { $, dieShowing, every, fill, formatted, fromTemplate, refill, say, words } from "../player/page.js";
import { framers } from "../quiz/asking.js";
import { finishShowing, showText } from "../quiz/deck.js";
import { fitSheet, onSheet } from "../quiz/sheet.js";
import { endsRound, playRound, roundOnRecord, seatsInRound, wasRight } from "./rounds.js";

/** @import { Move } from "../player/types.js" */

const roundSheet = $("#question");
const tickList = $("#ticks");
/** The open move that the ticks are for. @type {string | undefined} */
let tickedFor;

const tickBoxes = () => /** @type {HTMLInputElement[]} */ (every("input", tickList));
const ticks = () => tickBoxes().map(({ checked }) => checked);

/** An answer that the class has seen stays on show. @type {[string, boolean[]] | undefined} */
let beforeReload = history.state?.ticks;
reloadStates.push(() => ({ ticks: tickedFor && !$("#round").hidden && [tickedFor, ticks()] }));
tickList.onchange = () => keepAddress();

/** @param {Move[]} moves */
const roundsBegun = (moves) => moves.filter((_, index) => index === 0 || endsRound(moves[index - 1])).length;

/**
 * Teams write a choice's letter down, so a reload or Back must not shuffle the choices anew.
 * @param {string} seed
 */
function drawsBy(seed) {
	let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 1);
	return (/** @type {number} */ count) => {
		state = Math.imul(state ^ (state >>> 15), 2246822507) + 1;
		return (state >>> 8) % count;
	};
}

framers.unshift((question) => ({ ...question, isShownOnly: true, draw: drawsBy(question.card.id + game.step) }));

/** @param {boolean} isRevealed */
function showStage(isRevealed) {
	const asked = onSheet?.card;
	roundSheet.classList.toggle("revealed", isRevealed);
	$("#show-answer").hidden = isRevealed;
	$("#round").hidden = !isRevealed;
	showText($(".answer bdi", roundSheet), isRevealed ? (asked?.answer ?? "") : "");
	$(".answer", roundSheet).hidden = !isRevealed || asked?.answer === undefined || Boolean(asked.choices);
	for (const button of every("[data-choice]", roundSheet)) {
		const choice = asked?.choices?.[Number(button.dataset.choice)] ?? "";
		button.classList.toggle(
			"correct",
			isRevealed && (choice === asked?.answer || Boolean(asked?.also?.includes(choice))),
		);
		button.tabIndex = -1;
		button.setAttribute("aria-disabled", "true");
	}
	if (asked && isRevealed) finishShowing($("#round"), asked);
	fitSheet();
}

/**
 * @param {Move} open
 * @param {boolean[]} ticked by seat
 */
function layOutTicks(open, ticked) {
	const playing = seatsInRound(game.moves.slice(0, -1), open.actor);
	const rows = game.names.map((name, seat) => {
		const row = fromTemplate("#tick");
		const note = playing.includes(seat) ? (game.computers.has(seat) ? words.computer : "") : words.missing;
		const checked = ticked[seat];
		Object.assign($("input", row), { checked, disabled: Boolean(note), autocomplete: "off" }).dataset.wasRight = name;
		showToken(row, seat);
		$("bdi", row).textContent = name;
		$("small", row).textContent = note;
		return row;
	});
	refill(tickList, rows);
}

function reveal() {
	showStage(true);
	say($("#who-was-right").textContent);
	keepAddress();
	$("#round").focus({ preventScroll: true });
	$("#move").scrollIntoView({ block: "nearest" });
}

$("#show-answer").onclick = ({ detail }) => detail < 2 && onSheet && reveal();

$("#move").onclick = ({ detail }) => {
	if (detail > 1 || !onSheet || $("#round").hidden) return;
	const ticked = ticks();
	playRound((seat) => ({ kind: "judgement", isRight: ticked[seat] }));
};

// A digit ticks the team in that seat. Enter goes on, as Roll's keys do.
addEventListener("keydown", (event) => {
	const focused = /** @type {HTMLElement} */ (document.activeElement);
	if (!onSheet || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
	if (focused.matches("input:not([type=checkbox]), select, textarea")) return;
	const digit = /^Digit|^Numpad/.test(event.code) ? event.code.slice(-1) : event.key;
	if (!$("#round").hidden) tickBoxes()[Number(digit) - 1]?.click();
	if (event.key !== "Enter" || !focused.matches("#question, #round, [data-was-right]")) return;
	event.preventDefault();
	$($("#round").hidden ? "#show-answer" : "#move").click();
});

// A presenter's clicker shows the answer. It cannot tick, so it never moves.
holds.unshift((event) => {
	const reveals = onSheet && event instanceof KeyboardEvent && !event.repeat && $("#round").hidden;
	if (reveals) reveal();
	return Boolean(reveals);
});

/** @param {Move[]} round */
function showThrows(round) {
	for (const [seat, line] of every("#state li").entries()) {
		const own = round.filter(({ actor, answer, isOpen }) => actor === seat && answer !== "wrong" && !isOpen);
		const holder = $(".thrown", line) ?? Object.assign(document.createElement("span"), { className: "thrown" });
		refill(
			holder,
			own.slice(-3).flatMap(({ faces }) => faces.map(dieShowing)),
		);
		$("bdi", line).after(holder);
	}
}

views.push(({ status }) => {
	const moves = play.moves.slice(0, play.step);
	const [last, isLive] = [moves.at(-1), play === game];
	const begins = moves.reduce((found, move, index) => (move.follows ? found : index), 0);
	const round = isLive ? moves.slice(begins) : [];
	document.body.classList.toggle("rounds", isLive);
	$("#roll").textContent = isLive ? words.nextRound : words.roll;
	showThrows(round);

	const key =
		onSheet && last && JSON.stringify([play.step, last.asked?.card, game.names, [...game.computers], game.figures]);
	if (key && key !== tickedFor) {
		const earlier = roundOnRecord();
		const ticked = beforeReload?.[0] === key ? beforeReload[1] : undefined;
		layOutTicks(last, ticked ?? game.names.map((_, seat) => wasRight(earlier, seat)));
		showStage(Boolean(ticked) || earlier.length > 0);
		beforeReload = undefined;
	}
	tickedFor = key;
	if (!isLive) return;
	$("#whose").dataset.round = fill(words.round, {
		number: roundsBegun(moves) + Number(!last || (!last.isOpen && endsRound(last))),
	});
	if (!last) status.turn = words.roundOpening;
	else if (last.isOpen) status.move = $("#round").hidden ? words.roundAsking : $("#who-was-right").textContent;
	else if (round[0].asked && play.step === play.rows && status.move) {
		// What was right has been on show, and the verdict would be on one team alone.
		$("#verdict").hidden = true;
		const right = game.names.filter((_, seat) => wasRight(round, seat)).map(formatted);
		const names = new Intl.ListFormat(document.documentElement.lang).format(right);
		Object.assign(status, {
			move: right.length ? fill(words.roundRight, { names }) : words.roundNobody,
			correction: "",
		});
		if (last.next !== null) status.turn = "";
	}
});

// What makes a live game a game: whose turn it is, which seats the computer has, and the start by its name.
import { showToken, tokens } from "../board/board.js";
import { whenStill } from "../board/motion.js";
import { play, slotNamers, standing, views } from "../player/cursor.js";
import { $, data, every, fill, words } from "../player/page.js";
import { computerState } from "./computer.js";
import { game, isOver, isTrapped } from "./game.js";

const headings = every("#history th");
const tapeHeadings = every("#transcript th").map((heading) => heading.textContent);

/** What to say in place of whose turn it is, when it is nobody's. */
function nobodysTurn() {
	if (play.step < play.rows) return words.lookingBack;
	if (standing().winner) return words.banner;
	if (play === game) return isOver(game) ? words.over : "";
	return play.step === play.moves.length ? words.tapeOver : "";
}

function showWhoseTurn() {
	const { next, winner } = standing();
	const seat = next ?? play.names.indexOf(winner);
	const computer = computerState();
	const personal = play.moves[play.step - 1]?.isOpen ? words.whoseQuestion : words.whoseTurn;
	const turn = computer ? words[computer === "rolling" ? "computerTurn" : "computerWaits"] : personal;
	const instead = nobodysTurn();
	document.body.classList.toggle("idle", Boolean(instead) && !winner);
	$("#roll").setAttribute("aria-disabled", `${computer === "rolling"}`);
	showToken($("#whose"), seat);
	$("#whose b").textContent = fill(computer ? turn : instead || turn, {
		name: play.names[seat],
		winner,
		move: play.step,
		all: play.rows,
	});
	$("#whose").classList.toggle("wordy", $("#whose b").textContent.length > 30);
	$("#whose").style.setProperty("--seat", $("[style]", tokens[seat]).style.fill);
}

function markSeats() {
	const due = nobodysTurn() ? null : standing().next;
	for (const [seat, item] of every("#state li").entries()) {
		const isComputer = play === game && game.computers.has(seat);
		if (isComputer && !item.matches(".missing")) $("small", item).textContent = words.computer;
		$("b", item).dataset.name = play === game && $("b", item).textContent === "0" ? words.start : "";
		item.classList.toggle("computer", isComputer);
		tokens[seat].classList.toggle("due", seat === due);
	}
}

views.push(({ cause, status }) => {
	const isLive = play === game;
	const { winner } = standing();
	document.body.classList.toggle("live", isLive);
	if (cause === "open") {
		const longestWord = Math.max(...play.names.flatMap((name) => name.split(" ").map((word) => word.length)));
		$("#history").style.setProperty("--name", `${Math.min(longestWord, 14)}`);
		for (const [index, heading] of headings.entries()) {
			heading.textContent = (isLive ? data.live.headings : tapeHeadings)[index];
		}
	}
	$(".offers").hidden = !isLive;
	$("#trophy").hidden = !isLive || !winner;
	$("#again").hidden = !isLive || !isOver(game);
	showWhoseTurn();
	markSeats();
	if (isLive && isTrapped(game)) status.turn = words.trapped;
	if (computerState() === "waiting") status.advice.push($("#whose b").textContent);
});

// The card can set the computer going, or make it wait.
whenStill.push(showWhoseTurn);

slotNamers.push(({ from, to }) => (play === game ? { from: from || words.start, to: to || words.start } : {}));

$("#again").onclick = () => {
	game.live?.restart();
	$("#roll").focus({ preventScroll: true });
};

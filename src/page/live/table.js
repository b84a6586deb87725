// What makes a live game a game: whose turn it is, which seats the computer has, and the win.
import { showToken, tokens } from "../board/board.js";
import { isCalm, whenStill } from "../board/motion.js";
import { play, standing, views } from "../player/cursor.js";
import { $, data, every, fill, words } from "../player/page.js";
import { computerState } from "./computer.js";
import { game, isOver, isTrapped } from "./game.js";

const headings = every("#history th");
const tapeHeadings = every("#transcript th").map((heading) => heading.textContent);
let hasJustWon = false;

function throwConfetti() {
	for (let piece = 0; piece < 60; piece++) {
		const paper = $("#trophy").appendChild(document.createElement("i"));
		// The golden angle spreads them evenly.
		const flight = `rotate(${piece * 137.5}deg) translateX(${5 + (piece % 11) * 1.3}em) rotate(${piece * 50}deg)`;
		paper.style.background = `hsl(${piece * 47},85%,55%)`;
		const frames = { transform: ["rotate(0) translateX(0) rotate(0)", flight], opacity: [1, 1, 1, 0] };
		paper.animate(frames, { duration: 1500, easing: "ease-out" }).onfinish = () => paper.remove();
	}
}

/** What to say in place of whose turn it is, when it is nobody's. */
function nobodysTurn() {
	if (play.step < play.rows) return words.lookingBack;
	if (standing().winner) return words.banner;
	if (play === game) return isTrapped(game) ? words.over : "";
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
	showToken($("#trophy"), seat);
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
	hasJustWon = isLive && Boolean(winner) && cause === "roll";
	showWhoseTurn();
	markSeats();
	if (isLive && isTrapped(game)) status.turn = words.trapped;
	if (computerState() === "waiting") status.advice.push($("#whose b").textContent);
});

whenStill.push(() => {
	// The card can set the computer going, or make it wait.
	showWhoseTurn();
	if (hasJustWon && standing().winner && !isCalm()) throwConfetti();
	hasJustWon = false;
});

$("#again").onclick = () => {
	game.live?.restart();
	$("#roll").focus({ preventScroll: true });
};

// The card: the words of the squares that the cursor's move landed and ended on, or of one that was chosen.

import { running, whenStill } from "../board/motion.js";
import { whenTapped } from "../board/tap.js";
import { play, readingTimes, views } from "../player/cursor.js";
import { $, copy, every, refill } from "../player/page.js";

const card = $("#card");
/** @type {HTMLElement[]} */
let onCard = [];
let answersShown = 0;
let timeToRead = 0;

readingTimes.push(() => timeToRead);

/** On a phone, smaller letters are better than covering the board. Only then does the card grow over it. */
function fitCard() {
	for (const scale of [1, 0.9, 0.8]) {
		card.style.fontSize = `${scale}em`;
		if (card.scrollHeight <= card.clientHeight && $(".face").offsetHeight <= $(".card").offsetHeight) return;
	}
}

function showCard() {
	refill(card, onCard.map(copy));
	for (const answer of every(".withheld .answer", card)) answer.remove();
	const secrets = every(".answer", card).slice(answersShown);
	for (const answer of secrets) answer.remove();
	for (const line of every("p", card)) line.removeAttribute("data-words");
	$("#reveal").hidden = secrets.length === 0;
	$(".card").classList.toggle("blank", onCard.length === 0);
	fitCard();
	// A question takes as long as it takes.
	const asksSomething = secrets.length > 0 || (answersShown === 0 && /[?\u061f\uff1f]/.test(card.textContent));
	timeToRead = asksSomething ? Infinity : 80 * card.textContent.length + 2000 * every("svg", card).length;
	if (!running) for (const listener of whenStill) listener();
}

/** @param {(number | null | undefined)[]} squares */
function putOnCard(squares) {
	onCard = [...new Set(squares)].flatMap((square) => every(`#words [data-words="${square}"]`));
	answersShown = 0;
	showCard();
	card.scrollTop = 0;
}

// The card has no size until the panel is shown.
requestAnimationFrame(fitCard);
addEventListener("resize", fitCard);

views.push(() => {
	const move = play.moves[play.step - 1];
	const isAsked = (/** @type {unknown} */ square) => move?.asked && $(`.withheld[data-words="${square}"] .answer`);
	putOnCard([move?.landing, move?.to].filter((square) => square !== move?.landing || !isAsked(square)));
});

whenTapped.push((square) => {
	// An open question has borrowed the button.
	if ($(".face #reveal")) putOnCard([square]);
});

$("#reveal").onclick = (event) => {
	if (event.detail > 1 || !$(".face #reveal")) return;
	answersShown++;
	showCard();
	card.scrollTop = card.scrollHeight;
	// The button may have gone, and a second press must not roll.
	if ($("#reveal").hidden) card.focus({ preventScroll: true });
};

// The card: the words of the squares that the cursor's move landed and ended on, or of one that was chosen.
import { play, views } from "./cursor.js";
import { running, whenStill } from "./motion.js";
import { $, copy, every, refill } from "./page.js";
import { whenTapped } from "./tap.js";

const card = $("#card");
/** @type {HTMLElement[]} */
let onCard = [];

/** Smaller letters are better than a question that is cut off. What is still too long scrolls. */
function fitCard() {
	for (const scale of [1, 0.9, 0.8, 0.7]) {
		card.style.fontSize = `${scale}em`;
		if (card.scrollHeight <= card.clientHeight) return;
	}
}

/** @param {boolean} withAnswers */
function showCard(withAnswers) {
	refill(card, onCard.map(copy));
	const answers = withAnswers ? [] : every(".answer", card);
	for (const answer of answers) answer.remove();
	for (const line of every("p", card)) line.removeAttribute("data-words");
	$("#reveal").hidden = answers.length === 0;
	fitCard();
	card.scrollTop = withAnswers ? card.scrollHeight : 0;
	play.readingTime = Math.min(80 * card.textContent.length, 12000) + (answers.length ? 6000 : 0);
	if (!running) for (const listener of whenStill) listener();
}

/** @param {(number | null | undefined)[]} squares */
const wordsOn = (squares) => [...new Set(squares)].flatMap((square) => every(`#words [data-words="${square}"]`));

// The card has no size until the panel is shown.
requestAnimationFrame(fitCard);
addEventListener("resize", fitCard);

views.push(() => {
	const move = play.moves[play.step - 1];
	onCard = wordsOn([move?.landing, move?.to]);
	showCard(false);
});

whenTapped.push((square) => {
	if (wordsOn([square]).length === 0) return;
	onCard = wordsOn([square]);
	showCard(false);
});

$("#reveal").onclick = () => {
	// The button is about to go, and a second press must not roll.
	card.focus({ preventScroll: true });
	showCard(true);
};

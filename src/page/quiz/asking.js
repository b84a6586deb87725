// Puts a landing's question, and after the answer shows it again with what was right.
import { randomBelow } from "../live/die.js";
import { game, isOver, recordAnswer, sequels } from "../live/game.js";
import { holds, play, readingTimes, tell, views } from "../player/cursor.js";
import { $, consult, data, fill, say, words } from "../player/page.js";
import { nextDeal } from "./dealing.js";
import { cardWith, finishShowing, ownQuestion, plainForm, showPrompt, showText } from "./deck.js";
import { attendToSheet, closeSheet, onSheet, openSheet } from "./sheet.js";

/** @import { Card, Move } from "../player/types.js" */
/** @import { Question } from "./sheet.js" */

/**
 * Hook: a near miss at this card, outside this move, that has used up her second try.
 * @type {((asked: Card) => string | undefined)[]}
 */
export const earlierTries = [];

/**
 * Hook: how the question of an open move is put, if not to its player alone.
 * @type {((question: Question, move: Move) => Question)[]}
 */
export const framers = [];

const verdictCard = $("#verdict");

sequels.push(({ answer, actor, landing }) => {
	if (!answer) return;
	if (game.computers.has(actor)) return [{ kind: "judgement", isRight: randomBelow(100) < data.quiz.rightPercent }];
	const own = ownQuestion(landing);
	if (own) return [{ kind: "deal", card: own.id, round: 1 }];
	const deal = nextDeal();
	return deal && [deal];
});

/**
 * @param {Card} asked
 * @param {boolean} isRight
 * @param {string} response
 */
export function showVerdict(asked, isRight, response = "") {
	verdictCard.hidden = false;
	verdictCard.className = isRight ? "sheet praise" : "sheet comfort";
	showPrompt($(".prompt", verdictCard), asked);
	showText($(".response bdi", verdictCard), response);
	$(".response", verdictCard).hidden = isRight || !response;
	showText($(".answer bdi", verdictCard), asked.answer ?? "");
	$(".answer", verdictCard).hidden = asked.answer === undefined;
	finishShowing(verdictCard, asked);
}

/**
 * A long answer is left to the verdict.
 * @param {Card} asked
 */
function correction(asked) {
	const answer = plainForm(asked.answer ?? "");
	return answer && answer.length <= 60 ? fill(words.correction, { answer }) : "";
}

/**
 * Asks a question that decides no move. It is dropped if the cursor moves first.
 * @param {Card} asked
 * @param {() => void} then
 */
export function ask(asked, then, tried = consult(earlierTries, asked)) {
	verdictCard.hidden = true;
	openSheet({
		card: asked,
		tried,
		answered(event) {
			if (event.kind === "near miss") return ask(asked, then, event.tried);
			showVerdict(asked, event.isRight, event.kind === "response" ? event.response : "");
			say(event.isRight ? words.answerRight : `${words.answerWrong} ${correction(asked)}`);
			then();
		},
	});
	attendToSheet();
}

holds.push(() => {
	if (onSheet) attendToSheet();
	return Boolean(onSheet);
});

readingTimes.push(() => {
	if (verdictCard.hidden) return 0;
	return verdictCard.matches(".comfort") ? 4000 + 80 * verdictCard.textContent.length : 1000;
});

views.push(({ cause, status }) => {
	const move = play.moves[play.step - 1];
	const asked = move?.asked && cardWith(move.asked.card, move.landing);
	verdictCard.hidden = true;
	const hasEnded = play === game && game.isEnded && isOver(game);
	if (!move?.isOpen || hasEnded) closeSheet();
	if (!asked || hasEnded) return;
	if (move.isOpen) {
		const question = { card: asked, tried: move.asked?.tried ?? consult(earlierTries, asked), answered: recordAnswer };
		openSheet(consult(framers, question, move) ?? question);
		status.move = tell(data.tellings[move.telling].asking ?? "", move);
		status.turn = "";
		if (cause !== "open") attendToSheet();
	} else {
		showVerdict(asked, move.answer === "right", move.asked?.response);
		if (move.answer === "wrong" && status.move) status.correction = correction(asked);
	}
});

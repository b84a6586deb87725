// The sound of an answer, and reading a question aloud.
import { play } from "../player/cursor.js";
import { $, every } from "../player/page.js";
import { cards, plainForm, whenCardShown } from "../quiz/deck.js";
import { onSheet, whenAnswered } from "../quiz/sheet.js";
import { sound } from "./sounds.js";
import { offerSpeech, pageLanguage, speakers, spokenLanguages } from "./speech.js";

/** @import { Card } from "../player/types.js" */
/** @import { Speech } from "./speech.js" */

/**
 * Hook: what else is read after a card's answer.
 * @type {((shown: Card) => string | undefined)[]}
 */
export const afterAnswers = [];

/** @type {Card | undefined} */
let onVerdict;

whenCardShown.push((holder, shown) => {
	if (holder === $("#verdict")) onVerdict = shown;
	if (holder === $("#round")) sound("right");
});

// The move that follows hushes all that came before it.
whenAnswered.push((_, event) => "isRight" in event && queueMicrotask(() => sound(event.isRight ? "right" : "wrong")));

/** @type {(text: string | undefined, language: string) => Speech} */
const speechOf = (text, language) => [plainForm(text ?? ""), language];

speakers.push(() => {
	const shown = onSheet?.card ?? ($("#verdict").hidden ? undefined : onVerdict);
	if (!shown || !play.live) return;
	const [asked, wanted] = shown.languages ?? [pageLanguage, pageLanguage];
	const isAnswered = !onSheet || $("#question.revealed") || !$("#question .answer").hidden;
	if (isAnswered)
		return [speechOf(shown.answer, wanted), ...afterAnswers.map((textOf) => speechOf(textOf(shown), pageLanguage))];
	const choices = every("[data-choice]").flatMap(({ dataset }) => [
		// Teams write the letter down.
		speechOf(onSheet?.isShownOnly ? dataset.label : "", pageLanguage),
		speechOf(shown.choices?.[Number(dataset.choice)], wanted),
	]);
	return [speechOf(shown.text, asked), ...choices];
});

spokenLanguages.push(...(cards[0].languages ?? []));
offerSpeech();

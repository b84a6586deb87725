// Says why an answer is right, under the verdict and in the list of missed questions.
import { readingTimes } from "../player/cursor.js";
import { $ } from "../player/page.js";
import { showText, whenCardShown } from "./deck.js";

whenCardShown.push((holder, { explanation = "" }) => {
	const line = $(".explanation", holder);
	// On the open question it waits until the answer is shown.
	if (!line || holder === $("#question")) return;
	showText(line, explanation);
	line.hidden = !explanation;
});

// The verdict on a wrong answer has had its time reckoned already.
readingTimes.push(() => ($("#verdict.praise:not([hidden])") ? 80 * $("#explanation").textContent.length : 0));

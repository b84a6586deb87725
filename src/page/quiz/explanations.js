// Says why an answer is right, under the verdict and in the list of missed questions.
import { readingTimes } from "../player/cursor.js";
import { $ } from "../player/page.js";
import { showText, whenCardShown } from "./deck.js";

whenCardShown.push((holder, { explanation = "" }) => {
	const line = $(".explanation", holder);
	if (!line) return;
	showText(line, explanation);
	line.hidden = !explanation;
});

// The verdict on a wrong answer has had its time reckoned already.
readingTimes.push(() => ($("#verdict.praise:not([hidden])") ? 80 * $("#explanation").textContent.length : 0));

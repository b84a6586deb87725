import { back, load, reset, roll } from "./cursor.js";
import { $ } from "./page.js";

$("#roll").onclick = roll;
$("#back").onclick = back;
$("#reset").onclick = reset;

for (const button of $(".choices").querySelectorAll("button")) {
	button.onclick = () => load(`${button.dataset.scenario}`);
}

// A presenter's clicker sends Page Up and Page Down.
const steps = new Map([
	["ArrowLeft", back],
	["PageUp", back],
	["ArrowRight", roll],
	["PageDown", roll],
]);

$(".controls").onkeydown = $(".choices").onkeydown = (event) => {
	const step = steps.get(event.key);
	if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
	event.preventDefault();
	step();
};

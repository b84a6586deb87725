// Keeps the whole of a long question in sight, by the fewest steps of `style/fitting.css` that it takes.
import { $ } from "../page.js";

const STEPS = ["tight", "tighter", "tightest"];

export function fitSheet() {
	const { classList } = document.body;
	classList.remove(...STEPS);
	const overflows = () =>
		!$("#question").hidden && $("#question").getBoundingClientRect().bottom + scrollY + 4 > innerHeight;
	for (const step of STEPS) if (overflows()) classList.add(step);
}

// The question has no size until the panel is shown.
requestAnimationFrame(fitSheet);
addEventListener("resize", fitSheet);

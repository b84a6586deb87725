// The slider on the heat map. Its frames come worked out, as `page/odds/slider.rs` describes them.
import { $, fill } from "./page.js";

/**
 * @typedef {object} Frames
 * @property {[fill: string, ink: string, figure: string][]} looks
 * @property {string[]} squares
 * @property {string[]} finished
 * @property {string} says
 * @property {string} off
 */

/** @param {HTMLInputElement} slider */
function wireSlider(slider) {
	/** @type {Frames} */
	const frames = JSON.parse(`${$("#frames").textContent}`);
	const letters = frames.squares
		.join("")
		.replace(/(\D)(\d+)/g, (_, letter, times) => letter.repeat(times))
		.split(" ");
	const frame = $("#frame");

	/**
	 * @param {string} tag
	 * @param {Record<string, unknown>} attributes
	 */
	const draw = (tag, attributes, text = "") => {
		const shape = frame.appendChild(document.createElementNS(frame.namespaceURI, tag));
		for (const name in attributes) shape.setAttribute(name, `${attributes[name]}`);
		shape.textContent = text;
	};

	slider.oninput = () => {
		const stop = Number(slider.value) / Number(slider.step);
		const look = (square = 0) => frames.looks[letters[square].charCodeAt(stop) - 63];
		frame.textContent = "";
		for (const place of document.querySelectorAll("#board [data-square]")) {
			const [x, y, square] = ["x", "y", "data-square"].map((name) => Number(place.getAttribute(name)));
			if (!square) continue;
			const [shade, ink, figure] = look(square);
			draw("rect", { x, y, width: 100, height: 100, fill: shade });
			if (figure) draw("text", { x: x + 50, y: y + 78, fill: ink }, figure);
		}
		const chance = look()[2];
		const finished = fill(frames.says, { turn: slider.value, chance: frames.finished[stop] });
		$("#reached").textContent = chance ? `${finished} ${fill(frames.off, { chance })}` : finished;
		slider.setAttribute("aria-valuetext", finished);
		$("#map").className = "sliding";
	};
	// Its arrow keys must not step the game as well.
	slider.onkeydown = (event) => event.stopPropagation();

	const showWholeGame = () => {
		slider.value = "0";
		slider.removeAttribute("aria-valuetext");
		$("#map").className = "";
	};
	$("#map button").onclick = () => {
		showWholeGame();
		slider.focus();
	};
	// A page may have been saved in the middle.
	showWholeGame();
	$("#map label").hidden = false;
}

if ($("#turn")) wireSlider($("#turn"));

// The slider on the heat map. Its frames come worked out, as `page/odds/slider.rs` describes them.
import { $, fill } from "../player/page.js";

/**
 * @typedef {object} Frames
 * @property {[fill: string, ink: string, figure: string][]} looks
 * @property {string[]} squares
 * @property {string[]} finished
 * @property {([square: number, chance: string, name: number] | null)[]} likeliest
 * @property {string} says
 * @property {string[]} names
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
		const [likeliest, most, name] = frames.likeliest[stop] ?? [];
		frame.textContent = "";
		for (const place of document.querySelectorAll("#board [data-square]")) {
			const [x, y, square] = ["x", "y", "data-square"].map((name) => Number(place.getAttribute(name)));
			if (!square) continue;
			const [shade, ink, figure] = look(square);
			draw("rect", { x, y, width: 100, height: 100, fill: shade });
			if (square === likeliest) draw("rect", { x: x + 6, y: y + 6, width: 88, height: 88, class: "likeliest" });
			if (figure) draw("text", { x: x + 50, y: y + 78, fill: ink }, figure);
		}
		const chance = look()[2];
		const sentences = [
			fill(frames.says, { turn: slider.value, chance: frames.finished[stop] }),
			name !== undefined && fill(frames.names[name], { square: likeliest, chance: most }),
			chance && fill(frames.off, { chance }),
		];
		$("#reached").textContent = sentences.filter(Boolean).join(" ");
		slider.setAttribute("aria-valuetext", $("#reached").textContent);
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

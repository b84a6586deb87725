// What a browser really draws on a board, in the board's own units.
export const boards = [...document.querySelectorAll("svg[role=img]")].filter(
	(svg) => svg.getBoundingClientRect().width,
);

const within = (root, selector) => [...root.querySelectorAll(selector)];
const squareOf = (svg, square) => svg.querySelector(`[data-square="${square}"]`).getBBox();
const holds = (outer, inner) =>
	inner.x >= outer.x &&
	inner.y >= outer.y &&
	inner.x + inner.width <= outer.x + outer.width &&
	inner.y + inner.height <= outer.y + outer.height;
const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const sizeOf = (text) => Number.parseFloat(getComputedStyle(text).fontSize);

/** A font's box has empty room above and below. This is from the top of a capital to the baseline. */
function inkOf(text) {
	const { x, width } = text.getBBox();
	return { x, width, y: Number(text.getAttribute("y")) - 0.75 * sizeOf(text), height: 0.75 * sizeOf(text) };
}

/** Each line of words that leaves its square, or lies on its number. */
export function spills(svg) {
	const numbers = within(svg, ".numbers text");
	return within(svg, "[data-words] text").flatMap((line) => {
		const number = line.closest("[data-words]").dataset.words;
		const square = squareOf(svg, number);
		const placed = ({ x, y, width, height }) => ({ x: x + square.x, y: y + square.y, width, height });
		const fits = holds(square, placed(line.getBBox())) && !meet(inkOf(numbers[number - 1]), placed(inkOf(line)));
		return fits ? [] : [`${number}: ${line.textContent}`];
	});
}

/** Each caption that leaves the picture, or the part of the start area that tokens leave free. */
export function strayCaptions(svg) {
	const [start, view] = [squareOf(svg, 0), svg.viewBox.baseVal];
	const room = (ink) =>
		ink.y > 0 ? { x: start.x, y: start.y, width: 1.5 * start.height, height: start.height } : view;
	const strays = within(svg, ".surround text").filter((text) => !holds(room(inkOf(text)), inkOf(text)));
	return strays.map((text) => text.textContent);
}

/** Of each line of words that is shown, in CSS pixels. */
export function letterSizes(svg) {
	const shown = within(svg, "[data-words] text").filter((line) => line.getBoundingClientRect().width);
	return shown.map((line) => sizeOf(line) * line.getScreenCTM().a);
}

/** Gives a function from a point to the shapes that paint it, from the bottom up. */
function painters(svg, selector) {
	const board = svg.querySelector("rect").getCTM();
	const shapes = within(svg, selector).map((shape) => {
		const { fill, stroke } = getComputedStyle(shape);
		return { shape, fill, stroke, inward: shape.getCTM().inverse().multiply(board) };
	});
	const paints = ({ shape, fill, stroke }, point) =>
		(fill !== "none" && shape.isPointInFill(point)) || (stroke !== "none" && shape.isPointInStroke(point));
	return ({ x, y }) =>
		shapes.filter((each) => paints(each, new DOMPoint(x, y).matrixTransform(each.inward))).map(({ shape }) => shape);
}

const around = ({ x, y }, radius) =>
	[0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => ({
		x: x + radius * Math.cos((eighth * Math.PI) / 4),
		y: y + radius * Math.sin((eighth * Math.PI) / 4),
	}));

/** Each head or foot that other art lies on, and each connection that touches the star. */
export function hidden(svg) {
	const paintAt = painters(svg, "[data-connection] path, .heads path, .lettering path, .sign path");
	const heads = within(svg, ".heads > g");
	const faults = within(svg, "[data-connection]").filter((group) => {
		const start = group.querySelector(".way").getPointAtLength(0);
		const [from, to] = group.dataset.connection.split("-").map(Number);
		const isHere = ({ e, f }) => Math.hypot(e - start.x, f - start.y) < 1;
		const owner = from < to ? group : heads.find((head) => isHere(head.transform.baseVal[0].matrix));
		return [start, ...around(start, 7)].some((point) => {
			return paintAt(point).some((shape) => owner.compareDocumentPosition(shape) === Node.DOCUMENT_POSITION_FOLLOWING);
		});
	});
	const star = svg.querySelector(".star");
	const outline = Array.from({ length: 40 }, (_, part) => star.getPointAtLength((star.getTotalLength() * part) / 40));
	const starIsTouched = outline.some((point) => paintAt(point).length > 0);
	return [...faults.map((group) => group.dataset.connection), ...(starIsTouched ? ["the star"] : [])];
}

/** Each pair of ladders that share more than a square's length. */
export function merged(svg) {
	const ladders = within(svg, "[data-connection]").filter((group) => group.querySelector("[stroke-dasharray]"));
	const points = ladders.map((group) => {
		const way = group.querySelector(".way");
		return Array.from({ length: way.getTotalLength() / 5 }, (_, step) => way.getPointAtLength(5 * step));
	});
	const width = Number(ladders[0].querySelector("[stroke-dasharray]").getAttribute("stroke-width"));
	const shared = (a, b) => 5 * a.filter((p) => b.some((q) => Math.hypot(p.x - q.x, p.y - q.y) < width)).length;
	const name = (index) => ladders[index].dataset.connection;
	return points.flatMap((a, i) =>
		points.flatMap((b, j) => (i < j && shared(a, b) > 100 ? [`${name(i)}, ${name(j)}`] : [])),
	);
}

/** Each token that leaves this square, or whose label another token lies on. */
export function lostTokens(svg, square) {
	const paintAt = painters(svg, "[data-token] path");
	const lost = within(svg, "[data-token]").filter((token) => {
		const { a: scale, e: x, f: y } = token.transform.baseVal.consolidate().matrix;
		const box = { x: x - 24 * scale, y: y - 24 * scale, width: 48 * scale, height: 48 * scale };
		const isCovered = around({ x, y }, 9 * scale).some((point) => paintAt(point).at(-1).parentNode !== token);
		return isCovered || !holds(squareOf(svg, square), box);
	});
	return lost.map((token) => token.dataset.token);
}

/** Each action's sign that leaves its square, or meets its number, its words or an end of a ladder or a snake. */
export function straySigns(svg) {
	const inward = svg.querySelector("rect").getScreenCTM().inverse();
	const boxOf = (element) => {
		const { left, top, right, bottom } = element.getBoundingClientRect();
		const [near, far] = [new DOMPoint(left, top), new DOMPoint(right, bottom)].map((at) => at.matrixTransform(inward));
		return { x: near.x, y: near.y, width: far.x - near.x, height: far.y - near.y };
	};
	const ends = within(svg, ".way").flatMap((way) => [0, way.getTotalLength()].map((at) => way.getPointAtLength(at)));
	const strays = within(svg, "[data-sign]").filter((sign) => {
		const [square, box] = [squareOf(svg, sign.dataset.sign), boxOf(sign)];
		const words = svg.querySelector(`[data-words="${sign.dataset.sign}"]`);
		const lines = words ? within(words, "text").map(inkOf) : [];
		const others = [
			inkOf(within(svg, ".numbers text")[sign.dataset.sign - 1]),
			...lines.map((line) => ({ ...line, x: line.x + square.x, y: line.y + square.y })),
			...(words ? within(words, ".sign").map(boxOf) : []),
			...ends.map(({ x, y }) => ({ x: x - 5, y: y - 5, width: 10, height: 10 })),
		];
		return !holds(square, box) || others.some((other) => meet(box, other));
	});
	return strays.map((sign) => sign.dataset.sign);
}

/** Puts a copy of each drawing of a theme in the place that refers to it, so that its shapes can be measured. */
export function unfold(svg) {
	const next = () =>
		within(svg, "use").find((use) => !use.closest("defs") && svg.querySelector(`g${use.href.baseVal}`));
	for (let use = next(); use; use = next()) {
		const group = document.createElementNS(svg.namespaceURI, "g");
		for (const { name, value } of use.attributes) group.setAttribute(name, value);
		const shift = `translate(${use.x.baseVal.value} ${use.y.baseVal.value})`;
		group.setAttribute("transform", (use.getAttribute("transform") ?? "") + shift);
		group.append(svg.querySelector(use.href.baseVal).cloneNode(true));
		group.firstChild.removeAttribute("id");
		use.replaceWith(group);
	}
}

/** Each colour that a board is drawn with, and each opacity but the full one. */
export function paints(svg) {
	const drawn = within(svg, "path, rect, circle, ellipse, text").filter((shape) => !shape.closest("defs, .way"));
	const all = drawn.map((shape) => getComputedStyle(shape));
	const values = all.flatMap(({ fill, stroke, opacity, fillOpacity }) => [fill, stroke, opacity, fillOpacity]);
	return [...new Set(values)].filter((value) => value !== "none" && value !== "1").sort();
}

/** Between any square and its number or its words, as WCAG measures it. */
export function leastContrast(svg) {
	const luminance = (shape) => {
		const shares = getComputedStyle(shape)
			.fill.match(/\d+/g)
			.map((channel) => channel / 255);
		const [red, green, blue] = shares.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
		return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
	};
	const ratios = within(svg, ".numbers text").flatMap((number) => {
		const square = number.textContent;
		const grounds = within(svg, `[data-square="${square}"], [data-words="${square}"] .lettering path`).map(luminance);
		const inks = [number, ...within(svg, `[data-words="${square}"] text`)].map(luminance);
		return grounds.flatMap((ground) => inks.map((ink) => Math.max(ground / ink, ink / ground)));
	});
	return Math.min(...ratios);
}

/** The square that lies ahead of each row's arrow. */
export function pointedAt(svg) {
	const arrows = svg.querySelector(".arrows path:last-child");
	const { a: scale } = arrows.parentNode.transform.baseVal[0].matrix;
	return arrows
		.getAttribute("d")
		.split("M")
		.slice(1)
		.map((outline) => {
			const [x, y, shaft] = outline.match(/-?\d+/g).map(Number);
			const ahead = { x: x * scale + 70 * Math.sign(shaft), y: y * scale, width: 0, height: 0 };
			return Number(within(svg, "[data-square]").find((square) => holds(square.getBBox(), ahead))?.dataset.square);
		});
}

/** Where an element is drawn, in the board's own units. */
function placeOf(element) {
	const inward = element.ownerSVGElement.querySelector("[data-square]").getScreenCTM().inverse();
	const { left, top, right, bottom } = element.getBoundingClientRect();
	const [near, far] = [new DOMPoint(left, top), new DOMPoint(right, bottom)].map((at) => at.matrixTransform(inward));
	return { x: near.x, y: near.y, width: far.x - near.x, height: far.y - near.y };
}

const inkOn = (svg, square, line) => {
	const [ink, { x, y }] = [inkOf(line), squareOf(svg, square)];
	return { ...ink, x: ink.x + x, y: ink.y + y };
};

/** Each picture's square, and its place. */
export const pictures = (svg) =>
	within(svg, "[data-picture]").map((group) => [group.dataset.picture, placeOf(group.querySelector("use"))]);

/** Each picture that leaves its square, or meets its number, its words, a sign, the star or an end. */
export function strayPictures(svg) {
	const ends = within(svg, ".way").flatMap((way) => [0, way.getTotalLength()].map((at) => way.getPointAtLength(at)));
	const strays = pictures(svg).filter(([square, place]) => {
		const others = [
			inkOf(within(svg, ".numbers text")[square - 1]),
			...within(svg, `[data-words="${square}"] text`).map((line) => inkOn(svg, square, line)),
			...within(svg, `[data-words="${square}"] .sign:not([display]), [data-sign="${square}"], .star`).map(placeOf),
			...ends.map(({ x, y }) => ({ x: x - 10, y: y - 10, width: 20, height: 20 })),
		];
		return !holds(squareOf(svg, square), place) || others.some((other) => meet(place, other));
	});
	return strays.map(([square]) => square);
}

/** Gives a function from a place to the share of it where the uppermost of these shapes is a ladder or a snake. */
function sharesCrossed(svg, rivals = []) {
	const paintAt = painters(svg, ["[data-connection] path, .heads path", ...rivals].join());
	const steps = [0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95];
	return ({ x, y, width, height }) => {
		const points = steps.flatMap((across) => steps.map((down) => ({ x: x + across * width, y: y + down * height })));
		return points.filter((point) => paintAt(point).at(-1)?.matches("path")).length / points.length;
	};
}

export function mostOfAPictureCrossed(svg) {
	const crossed = sharesCrossed(svg, ["[data-picture] rect"]);
	return Math.max(...pictures(svg).map(([, place]) => crossed(place)));
}

/** Each line of words that a ladder or a snake passes under. */
export function crossedLines(svg) {
	const crossed = sharesCrossed(svg);
	const isCrossed = (line) => crossed(inkOn(svg, line.closest("[data-words]").dataset.words, line)) > 0;
	return within(svg, "[data-words] text").flatMap((line) => (isCrossed(line) ? line.textContent : []));
}

/** Each line of letters and each number that a token lies on, and each picture that tokens hide too much of. */
export function underTokens(svg, mostHidden) {
	const tokens = within(svg, "[data-token] > path:first-child").map(placeOf);
	const lines = within(svg, ".lettering text:not([font-size])").filter((line) => {
		const ink = inkOn(svg, line.closest("[data-words]").dataset.words, line);
		return tokens.some((token) => meet(token, ink));
	});
	const numbers = within(svg, ".numbers text").filter((number) => tokens.some((token) => meet(token, inkOf(number))));
	const common = (a, b, at, side) => Math.max(0, Math.min(a[at] + a[side], b[at] + b[side]) - Math.max(a[at], b[at]));
	const buried = pictures(svg).filter(([, place]) => {
		const areas = tokens.map((token) => common(token, place, "x", "width") * common(token, place, "y", "height"));
		return areas.reduce((sum, area) => sum + area) > mostHidden * place.width * place.height;
	});
	return [...[...lines, ...numbers].map((text) => text.textContent), ...buried.map(([square]) => `picture ${square}`)];
}

// What the tests read from a page. It uses only the documented hooks, and where things are drawn.
export const one = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];
export const isShown = (selector) => one(selector).checkVisibility();
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** Like `all`, but a check over nothing would pass, so finding nothing is an error. */
export function some(selectors) {
	const missing = selectors.split(", ").find((selector) => !one(selector));
	if (missing) throw new Error(`nothing matches ${missing}`);
	return all(selectors);
}

export async function goTo(link) {
	const changed = new Promise((done) => addEventListener("hashchange", done));
	location.hash = link;
	await changed;
}

export function choose(selector, value) {
	one(selector).value = value;
	one(selector).dispatchEvent(new Event("input"));
	one(selector).dispatchEvent(new Event("change"));
}

export const nextFrame = () => new Promise(requestAnimationFrame);

export function middle(element) {
	const { x, y, width, height } = element.getBoundingClientRect();
	return [x + width / 2, y + height / 2];
}

export function squareAt([x, y]) {
	const square = all("#board [data-square]").find((shape) => {
		const box = shape.getBoundingClientRect();
		return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
	});
	return square && Number(square.dataset.square);
}

export async function still() {
	do await nextFrame();
	while (document.getAnimations().length > 0);
}

export function rollTimes(count) {
	for (let roll = 0; roll < count; roll++) one("#roll").click();
}

/** Whether all of it is in the viewport, and in each box that scrolls around it. */
export function isInView(element) {
	const box = element.getBoundingClientRect();
	const holds = (outer) =>
		box.top >= outer.top - 1 &&
		box.bottom <= outer.bottom + 1 &&
		box.left >= outer.left - 1 &&
		box.right <= outer.right + 1;
	for (let parent = element.parentElement; parent; parent = parent.parentElement) {
		if (/auto/.test(getComputedStyle(parent).overflow) && !holds(parent.getBoundingClientRect())) return false;
	}
	return box.height > 0 && holds({ top: 0, left: 0, bottom: innerHeight, right: innerWidth });
}

export function rowValues(row) {
	const cell = (field) => row.querySelector(`[data-field="${field}"]`);
	const number = (field) => {
		const { textContent, dataset } = cell(field);
		const shown = textContent === "–" ? "" : textContent.match(/^\d+/)[0];
		if (shown !== dataset.value) throw new Error(`${field} shows ${textContent} for ${dataset.value}`);
		return shown ? Number(shown) : null;
	};
	const { textContent: connection, dataset } = cell("connection");
	if (!connection.toLowerCase().startsWith(dataset.value)) throw new Error(`${connection} is not ${dataset.value}`);
	return [
		cell("actor").textContent,
		number("from"),
		number("roll"),
		number("tentative"),
		connection.split(";")[0],
		number("to"),
	];
}

export function snapshot() {
	return {
		rows: all("#history tbody tr").map(rowValues),
		positions: all("#state [data-position-of]").map((item) => [item.dataset.positionOf, Number(item.textContent)]),
		drawn: all("#board [data-token]").map((token) => [token.dataset.token, squareAt(middle(token))]),
		next: one("#state").dataset.next,
		winner: one("#state").dataset.winner,
	};
}

/** The rolls in the history, as `3,1` or `3+4,6+6`. */
export function rollsSoFar() {
	return all('#history [data-field="roll"]')
		.map((cell) => (cell.textContent.match(/\d+\+\d+/) ?? cell.textContent.match(/\d+/))[0])
		.join();
}

/** Feeds the page's die from `source` in place of chance. */
export function scriptDie(source) {
	crypto.getRandomValues = (array) => array.fill(source());
}

export function seedDie(seed) {
	let state = seed;
	scriptDie(() => {
		state = (state * 48271) % 2147483647;
		return state >>> 8;
	});
}

/** For each frame until all is still: each token's middle, and whether it is being animated. */
export async function film() {
	const frames = [];
	do {
		frames.push(all("[data-token]").map((token) => ({ at: middle(token), moving: token.getAnimations().length > 0 })));
		await nextFrame();
	} while (document.getAnimations().length > 0);
	return frames;
}

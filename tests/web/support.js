// The real program, a folder to work in, and browsers.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const inTests = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const program = process.env.SNAKES ?? inTests("../target/debug/snakes");

const folder = mkdtempSync(join(tmpdir(), "snakes-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
export const inFolder = (name) => join(folder, name);
export const addressOf = (name) => pathToFileURL(inFolder(name)).href;

export const run = (command, ...words) =>
	execFileSync(command, words, { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
export const snakes = (words) => run(program, ...words.split(" "));

export function write(name, content) {
	writeFileSync(inFolder(name), content);
	return addressOf(name);
}

export function build(name, flags = "") {
	snakes(`build -o ${name} ${flags}`.trim());
	return addressOf(name);
}

/** Writes a game file with a picture wherever one can be, and returns its name. */
export function illustrated() {
	const picture = "picture.png";
	writeFileSync(inFolder(picture), readFileSync(inTests("../docs/lesson.png")));
	const squares = { 2: { picture }, 4: { text: "cat", picture } };
	const board = { rows: 5, columns: 5, ladders: { 3: 11 }, snakes: { 14: 6 }, actions: { 8: 2 }, squares };
	write("pictures.json", JSON.stringify({ board, questions: [{ picture, answer: "cat" }], look: { logo: picture } }));
	return "pictures.json";
}

/** What `snapshot()` must give after the first scenario that `trace` prints with these flags. */
export function engineSnapshot(flags) {
	const [{ moves, positions, next, winner }] = JSON.parse(snakes(`trace --json ${flags}`)).scenarios;
	const taken = ({ kind, from, to }) => `${kind === "climb" ? "Climb" : "Slide"} ${from}→${to}`;
	const rows = moves.map((m) => [
		m.actor,
		m.from,
		m.roll,
		m.tentative,
		m.connections.map(taken).join(", ") || "None",
		m.to,
	]);
	const places = Object.entries(positions);
	return { rows, positions: places, drawn: places, next: next ?? "", winner: winner ?? "" };
}

const probe = readFileSync(inTests("suite/harness/probe.js"), "utf8").replaceAll("export ", "");

/** An expression that runs the body of an async function with the helpers of `probe.js` in scope. */
export const probing = (body) => `(async () => { ${probe} ${body} })()`;

/** Chromium loads pages of its own for each window, which cost more than most tests do. */
const NO_IDLE_PAGES =
	"--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess";

export function launchChromium() {
	const args = [
		"--disable-component-update",
		"--disable-quic",
		NO_IDLE_PAGES,
		...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
	];
	return puppeteer.launch({ executablePath: run(inTests("find-chrome")).trim(), args });
}

/** A profile of its own in the Chromium that `all.js` shares, or else a browser of its own. */
export async function chromium() {
	const browserWSEndpoint = process.env.SHARED_CHROMIUM;
	if (!browserWSEndpoint) return launchChromium();
	const browser = await puppeteer.connect({ browserWSEndpoint });
	const profiles = [];
	const createBrowserContext = async () => profiles[profiles.push(await browser.createBrowserContext()) - 1];
	const own = await createBrowserContext();
	return {
		createBrowserContext,
		newPage: () => own.newPage(),
		async close() {
			for (const profile of profiles.filter(({ closed }) => !closed)) await profile.close();
			await browser.disconnect();
		},
	};
}

/** A new tab, and the list in which its errors gather. */
export async function watchedTab(browser, width = 1280, height = 720) {
	const tab = await browser.newPage();
	const errors = [];
	tab.on("pageerror", (error) => errors.push(error.message));
	tab.on("console", (message) => message.type() === "error" && errors.push(message.text()));
	await tab.setViewport({ width, height });
	return { tab, errors };
}

/** Serves the folder on this machine, for what needs one origin. */
export async function serve() {
	const server = createServer((request, response) => {
		// A course's server, in an outage.
		if (request.url === "/commit/503") return response.writeHead(503).end();
		if (request.url === "/commit/stopped") return request.socket.destroy();
		try {
			response.setHeader("Content-Type", request.url.endsWith(".js") ? "text/javascript" : "text/html");
			response.end(readFileSync(inFolder(request.url)));
		} catch {
			response.writeHead(204).end();
		}
	});
	await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
	server.unref();
	return `http://127.0.0.1:${server.address().port}`;
}

// Keeps the cursor in the address, so that a reload loses nothing and a link opens this moment.
import { afresh, play } from "./cursor.js";
import { $, after, bringIntoView, data, say, words } from "./page.js";

/** @import { Play } from "./types.js" */

/**
 * Puts the cursor where a link says.
 * @template {Play} P
 * @param {P} found
 * @param {URLSearchParams} link
 * @returns {P | undefined} nothing, if there is no such move
 */
export function seek(found, link) {
	const step = link.get("step") ?? `${found.step}`;
	const rows = link.get("rows") ?? "0";
	found.step = Number(step);
	found.rows = Math.max(found.rows, found.step, Number(rows));
	return /^\d+ \d+$/.test(`${step} ${rows}`) && found.rows <= found.moves.length ? found : undefined;
}

/** Hook: the keys that a link may have. */
export const linkKeys = ["scenario", "step", "rows"];

/**
 * Hook: a form of link that holds more than a scenario. `isWhole` asks for all that must outlive a reload.
 * @type {{ read: (link: URLSearchParams) => Play | undefined, write: (isWhole: boolean) => string }[]}
 */
export const linkForms = [];

/**
 * Hook: what else outlives a reload, but is not for a link.
 * @type {(() => object)[]}
 */
export const reloadStates = [];

export const scenarioLink = {
	/** @param {URLSearchParams} link */
	read(link) {
		const scenario = data.scenarios.find(({ id }) => id === (link.get("scenario") ?? id));
		return scenario && seek(afresh(scenario), link);
	},
	write: () => `#scenario=${play.id}&step=${play.step}${play.rows > play.step ? `&rows=${play.rows}` : ""}`,
};

const linkForm = () => linkForms[0] ?? scenarioLink;

/** @param {URLSearchParams} link */
export const readLink = (link) => linkForm().read(link);

/** A game opened by the editor's link has no address, so its frame's name gives that link and the move to open. */
export const host = /^snakes-link:(\S+) (\S+)/.exec(window.name);

const ownAddress = () => location.href.split("#")[0];
let recentWrites = 0;
let isDue = false;

function writeAddress() {
	try {
		history.replaceState(
			Object.assign({}, ...reloadStates.map((state) => state())),
			"",
			ownAddress() + linkForm().write(true),
		);
		isDue = false;
		recentWrites++;
		after(10000, () => recentWrites--);
	} catch {
		// Safari refuses for a while after a burst, and some frames always do.
		after(1000, writeAddress);
	}
}

/** One write serves all the changes of a tick. Browsers ignore more than 200 in ten seconds. */
export function keepAddress() {
	$("#address").hidden = true;
	$(".sharing small").textContent = "";
	if (isDue) return;
	isDue = true;
	if (recentWrites < 150) queueMicrotask(writeAddress);
	else after(500, writeAddress);
}

$("#link").onclick = () => {
	/** @type {HTMLInputElement} */
	const field = $("#address");
	const base = host?.[1] ?? ownAddress();
	const hasAddress = /^(file|http)/.test(base);
	const isLocal = /^(file|\w+\W+(localhost|127\.))/.test(base);
	field.hidden = false;
	// The editor's link has its # already.
	field.value = ((hasAddress ? base : "") + linkForm().write(false)).replace(/(#.*)#/, "$1&");
	field.select();
	const done = document.execCommand("copy") ? words.copied : words.shown;
	// In the field, the stepping keys would not work.
	if (done === words.copied) $("#link").focus();
	const news = `${done} ${hasAddress ? (isLocal ? words.local : "") : words.part}`;
	say(news);
	$(".sharing small").textContent = news;
	bringIntoView($(".sharing"));
};

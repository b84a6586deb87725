// What the editor stores, in the browser and in links, and how it is read again. All of it outlives a release, so a key
// keeps its meaning for good, and another format takes another key.
//
// Release 0.2.0 wrote drafts, the language and the tab's draft. Release 0.3.0 added the rest, except where a later one
// is named. A stored game is a game file of the release that wrote it, which the engine opens. In a draft, a stand-in
// (see api/stand_ins.rs) takes the place of each picture.
/** @import { Change } from "../engine/api.js" */

export const KEYS = {
	/** In localStorage, followed by a random number: a Draft, as JSON. */
	draft: "snakes-editor-draft-",
	/** In localStorage: the tag of the editor's language. */
	language: "snakes-editor-language",
	/** In localStorage, since 0.4.0: the roles of the last sheet's columns, between commas. */
	columns: "snakes-editor-columns",
	/** In localStorage, since 0.4.0, followed by a random number: a pupil's result, as a FiledResult in JSON. */
	result: "snakes-editor-result-",
	/** In localStorage, followed by a linked page's own key: what that page stores. */
	linkedPage: "snakes-linked-",
	/** In sessionStorage: the steps of Undo and Redo, as JSON. */
	steps: "snakes-editor-history",
	/** In sessionStorage: the key of this tab's draft. */
	tabDraft: "snakes-editor-tab",
	/** In sessionStorage: this tab's name. */
	tabName: "snakes-editor-tab-name",
};

/** In IndexedDB: `{ address, time }` for each stand-in. */
export const PICTURES = { database: "snakes-editor", store: "pictures", byTime: "time" };

/**
 * @typedef {object} Draft
 * @property {string} key
 * @property {string} game
 * @property {string} title
 * @property {number} time
 * @property {boolean} isSaved Such a draft serves only to open the editor where it was left.
 * @property {boolean} [isUndone] It holds changes that Undo took back.
 * @property {Change} [typed] Since 0.4.0: the change in a field that still had the focus.
 * @property {string} [tab] The tab that has it open, and alone may write over it.
 */

/**
 * @typedef {object} FiledResult
 * @property {string} text As page/homework/result.js writes it.
 * @property {string} title Of the game that was open when it was pasted.
 * @property {string[]} sample The first identities of that game's cards, in the order of the alphabet.
 */

export const newKey = (prefix = KEYS.draft) => prefix + crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Storage may be forbidden or full.
 * @template T
 * @param {() => T} use
 */
export function withStorage(use) {
	try {
		return use();
	} catch {
		return undefined;
	}
}

/**
 * @param {string} key
 * @returns {Draft | undefined}
 */
export function draftAt(key) {
	const draft = key.startsWith(KEYS.draft) ? withStorage(() => JSON.parse(localStorage[key])) : undefined;
	return typeof draft?.game === "string" ? { ...draft, key } : undefined;
}

// A link holds `#game=`, then its file as UTF-8, deflated (zlib) and in URL-safe base64 with no padding.
// Since 0.4.0, a link to the game's homework has `#homework=` in place of that.
// After an `&` may come a move, as a page writes it after its own `#`.
const LINKS = { page: "#game=", homework: "#homework=" };
/** Deflate can grow a thousandfold, and a browser unpacks each piece whole. */
const PIECE = 2048;

/**
 * Whether a fragment is that of a link, or what a cut left of one.
 * @param {string} fragment
 */
export function holdsGame(fragment) {
	return fragment.length > 1 && Object.values(LINKS).some((link) => link.startsWith(fragment.slice(0, link.length)));
}

/**
 * @param {string} game
 * @param {keyof typeof LINKS} kind
 * @returns {Promise<string>}
 */
export async function fragmentOf(game, kind) {
	const deflated = new Blob([game]).stream().pipeThrough(new CompressionStream("deflate"));
	const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
	const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
	const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
	// A message program takes a last - or _ for the sentence's own.
	return /[-_]$/.test(text) ? fragmentOf(`${game} `, kind) : LINKS[kind] + text;
}

/**
 * The fragment of the game alone, and the move to open it at, which may be empty.
 * @param {string} fragment
 */
export function partsOf(fragment) {
	const kind = fragment.startsWith(LINKS.homework) ? "homework" : "page";
	// The full stop or the bracket that followed it in a message may have come along.
	const [, text, move = ""] = /^([\w-]*)(?:&(.*[^.,;:!?)\]]))?/.exec(fragment.slice(LINKS[kind].length)) ?? [];
	return { kind, text, game: LINKS[kind] + text, move };
}

/**
 * @param {string} fragment
 * @param {number} limit In bytes.
 * @returns {Promise<Uint8Array | "cut-short" | "too-large">}
 */
export async function gameIn(fragment, limit) {
	const { text } = partsOf(fragment);
	try {
		const reader = inPieces(atob(text.replaceAll("-", "+").replaceAll("_", "/")))
			.pipeThrough(new DecompressionStream("deflate"))
			.getReader();
		const parts = [];
		for (let size = 0; size <= limit; ) {
			const { done, value } = await reader.read();
			if (done) return new Uint8Array(await new Blob(parts).arrayBuffer());
			parts.push(value);
			size += value.length;
		}
		reader.cancel().catch(() => {});
		return "too-large";
	} catch {
		return "cut-short";
	}
}

/** @param {string} bytes One to a character. */
function inPieces(bytes) {
	let at = 0;
	return new ReadableStream({
		pull(stream) {
			if (at >= bytes.length) return stream.close();
			stream.enqueue(Uint8Array.from(bytes.slice(at, at + PIECE), (byte) => byte.charCodeAt(0)));
			at += PIECE;
		},
	});
}

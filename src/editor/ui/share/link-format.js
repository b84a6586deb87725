// A game in an address: `#game=`, then its file as UTF-8, deflated (zlib) and in URL-safe base64 with no padding.
// After an `&` may come a move, as a page writes it after its own `#`.
// Links outlive releases, so another format must take another key.

const KEY = "#game=";
/** Deflate can grow a thousandfold, and a browser unpacks each piece whole. */
const PIECE = 2048;

/**
 * Whether a fragment is that of a link, or what a cut left of one.
 * @param {string} fragment
 */
export function holdsGame(fragment) {
	return fragment.length > 1 && KEY.startsWith(fragment.slice(0, KEY.length));
}

/**
 * @param {string} game
 * @returns {Promise<string>}
 */
export async function fragmentOf(game) {
	const deflated = new Blob([game]).stream().pipeThrough(new CompressionStream("deflate"));
	const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
	const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
	const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
	// A message program takes a last - or _ for the sentence's own.
	return /[-_]$/.test(text) ? fragmentOf(`${game} `) : KEY + text;
}

/**
 * The fragment of the game alone, and the move to open it at, which may be empty.
 * @param {string} fragment
 */
export function partsOf(fragment) {
	// The full stop or the bracket that followed it in a message may have come along.
	const [, text, move = ""] = /^([\w-]*)(?:&(.*[^.,;:!?)\]]))?/.exec(fragment.slice(KEY.length)) ?? [];
	return { game: KEY + text, move };
}

/**
 * @param {string} fragment
 * @param {number} limit In bytes.
 * @returns {Promise<Uint8Array | "cut-short" | "too-large">}
 */
export async function gameIn(fragment, limit) {
	const text = partsOf(fragment).game.slice(KEY.length);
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

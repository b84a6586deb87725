// A linked game's frame has no storage, so the editor keeps its games in play for it. See the player's shelf.js.
import { withStorage } from "./drafts.js";

const KEPT = "snakes-linked-";

/**
 * The frame's name hands it what is kept, and it reports each change.
 * @param {HTMLIFrameElement} frame Before it is loaded.
 */
export function lendStorage(frame) {
	const stored = withStorage(() => Object.entries(localStorage)) ?? [];
	const kept = stored.flatMap(([key, record]) => (key.startsWith(KEPT) ? [[key.slice(KEPT.length), record]] : []));
	frame.name = `snakes-kept:${JSON.stringify(Object.fromEntries(kept))}`;
	addEventListener("message", ({ source, data }) => {
		if (source !== frame.contentWindow || !data?.kept) return;
		const key = KEPT + data.kept;
		withStorage(() => (data.record ? localStorage.setItem(key, data.record) : localStorage.removeItem(key)));
	});
}

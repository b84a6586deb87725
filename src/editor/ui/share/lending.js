// A linked game's frame has no address and no storage, so the editor lends it both. See the page's links.js and
// storage.js.
import { withStorage } from "../storage/drafts.js";
import { partsOf } from "./link-format.js";

const KEPT = "snakes-linked-";

/**
 * The frame's name hands it the link, the move and what is kept, and it reports each change.
 * @param {HTMLIFrameElement} frame Before it is loaded.
 */
export function lendTo(frame) {
	const stored = withStorage(() => Object.entries(localStorage)) ?? [];
	const kept = stored.flatMap(([key, record]) => (key.startsWith(KEPT) ? [[key.slice(KEPT.length), record]] : []));
	const { game, move } = partsOf(location.hash);
	const link = location.href.split("#")[0] + game;
	frame.name = `snakes-link:${link} #${move} snakes-kept:${JSON.stringify(Object.fromEntries(kept))}`;
	addEventListener("message", ({ source, data }) => {
		if (source !== frame.contentWindow || !data?.kept) return;
		const key = KEPT + data.kept;
		withStorage(() => (data.record ? localStorage.setItem(key, data.record) : localStorage.removeItem(key)));
	});
}

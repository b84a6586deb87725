// Drafts in the browser's storage, where that is allowed. Each piece of work has a key of its own.
/** @import { Draft } from "./formats.js" */
import { draftAt, withStorage } from "./formats.js";

const MOST_SAVED = 3;
const MOST_UNDONE = 20;

/** The newest first. */
export function storedDrafts() {
	const keys = withStorage(() => Object.keys(localStorage)) ?? [];
	return keys.flatMap((key) => draftAt(key) ?? []).sort((a, b) => b.time - a.time);
}

/**
 * Unsaved games other than the one in hand, each once. What was undone comes last.
 * @param {string} [inHand]
 */
export function otherDrafts(inHand) {
	const drafts = storedDrafts().filter(({ game, isSaved }) => !isSaved && game !== inHand);
	drafts.sort((a, b) => Number(a.isUndone ?? false) - Number(b.isUndone ?? false));
	return drafts.filter(({ game }, index) => drafts.findIndex((other) => other.game === game) === index);
}

/**
 * Returns whether it was stored. Work that is neither saved nor undone never makes room for other work.
 * @param {Draft} draft
 */
export function store({ key, ...draft }) {
	const others = storedDrafts().filter((other) => other.key !== key);
	const [saved, undone] = [others.filter((other) => other.isSaved), others.filter((other) => other.isUndone)];
	const write = () => {
		localStorage.setItem(key, JSON.stringify(draft));
		return true;
	};
	remove([...saved.slice(MOST_SAVED - 1), ...undone.slice(MOST_UNDONE - Number(draft.isUndone ?? false))]);
	if (!withStorage(write)) {
		remove(saved);
		if (!withStorage(write)) return false;
	}
	const copies = draft.isUndone ? [] : others.filter(({ game }) => game === draft.game);
	remove(copies.filter(({ tab, isSaved }) => !tab || (draft.isSaved && !isSaved)));
	return true;
}

/** @param {Draft[]} drafts */
function remove(drafts) {
	for (const { key } of drafts) localStorage.removeItem(key);
}

/**
 * Removes every copy of a game. A tab that still has it open puts its own back.
 * @param {string} game
 */
export function discardDrafts(game) {
	remove(storedDrafts().filter((draft) => draft.game === game));
}

// Drafts in the browser's storage, where that is allowed. Each piece of work has a key of its own.
/** @import { Change } from "../engine/types.js" */

/**
 * @typedef {object} Draft
 * @property {string} key
 * @property {string} game
 * @property {string} title
 * @property {number} time
 * @property {boolean} isSaved Such a draft serves only to open the editor where she left it.
 * @property {boolean} [isUndone] It holds changes that Undo took back.
 * @property {Change} [typed] What a field that she had not left yet would have changed.
 * @property {string} [tab] The tab that has it open, and alone may write over it.
 */

const DRAFT = "snakes-editor-draft-";
const MOST_SAVED = 3;
const MOST_UNDONE = 20;

export const newKey = () => DRAFT + crypto.getRandomValues(new Uint32Array(2)).join("-");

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
	const draft = key.startsWith(DRAFT) ? withStorage(() => JSON.parse(localStorage[key])) : undefined;
	return typeof draft?.game === "string" ? { ...draft, key } : undefined;
}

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

// Drafts in the browser's storage, where that is allowed. Each open editor writes under a key of its own.

/** @typedef {{ game: string, title: string, time: number, isSaved: boolean }} Draft */

const DRAFT = "snakes-editor-draft-";
const LAST_KEY = "snakes-editor-tab";
const STEPS = "snakes-editor-steps";
const MOST_STEPS = 30;
const newKey = () => DRAFT + crypto.getRandomValues(new Uint32Array(2)).join("-");

let ownKey = newKey();
/** @type {Draft | undefined} */
let ownDraft;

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

/** The newest first. */
function storedDrafts() {
	const keys = withStorage(() => Object.keys(localStorage)) ?? [];
	const drafts = keys.flatMap((key) => {
		/** @type {Draft | undefined} */
		const draft = key.startsWith(DRAFT) ? withStorage(() => JSON.parse(localStorage[key])) : undefined;
		return typeof draft?.game === "string" ? [{ ...draft, key }] : [];
	});
	return drafts.sort((a, b) => b.time - a.time);
}

/** What this tab held before a reload or, in a new tab, the latest work. */
export function lastDraft() {
	const drafts = storedDrafts();
	return drafts.find(({ key }) => key === withStorage(() => sessionStorage[LAST_KEY])) ?? drafts.at(0);
}

/** Unsaved games other than the one in hand, each once. */
export function otherDrafts() {
	const drafts = storedDrafts().filter(({ game, isSaved }) => !isSaved && game !== ownDraft?.game);
	return drafts.filter(({ game }, index) => drafts.findIndex((other) => other.game === game) === index);
}

/**
 * Returns whether it was stored.
 * @param {Draft} draft
 */
export function keepDraft(draft) {
	ownDraft = draft;
	const store = () => {
		localStorage.setItem(ownKey, JSON.stringify(draft));
		sessionStorage.setItem(LAST_KEY, ownKey);
		return true;
	};
	return withStorage(store) ?? false;
}

/**
 * Removes the other copies of a game. A tab that still has it open puts its own back.
 * @param {string} game
 */
export function discardDrafts(game) {
	for (const draft of storedDrafts()) {
		if (draft.game === game && draft.key !== ownKey) localStorage.removeItem(draft.key);
	}
}

/** Before another game takes this one's place: unsaved work stays behind, as a draft of its own. */
export function setDraftAside() {
	if (ownDraft && !ownDraft.isSaved) ownKey = newKey();
}

/**
 * The last steps to and from the game in hand, for this tab alone.
 * @param {{ past: string[], future: string[] }} steps
 */
export function keepSteps({ past, future }) {
	const steps = { game: ownDraft?.game, past: past.slice(-MOST_STEPS), future: future.slice(-MOST_STEPS) };
	withStorage(() => sessionStorage.setItem(STEPS, JSON.stringify(steps)));
}

/** @returns {{ past: string[], future: string[] } | undefined} those that were kept, if they lead to the game in hand */
export function keptSteps() {
	const { game, past, future } = withStorage(() => JSON.parse(sessionStorage[STEPS])) ?? {};
	return game && game === ownDraft?.game ? { past, future } : undefined;
}

addEventListener("storage", ({ key, newValue }) => {
	if (ownDraft && newValue === null && (key === ownKey || key === null)) keepDraft(ownDraft);
});

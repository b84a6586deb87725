// The steps that Undo and Redo walk. Each belongs to a piece of work, and changes only that work's draft.
/** @import { Draft } from "./formats.js" */
/** @import { Change } from "../engine/api.js" */
import { store, storedDrafts } from "./drafts.js";
import { draftAt, KEYS, newKey, withStorage } from "./formats.js";

/** @typedef {{ key: string, game: string, title: string }} Step */

const MOST_STEPS = 30;

export const steps = {
	/** @type {Step[]} */
	past: [],
	/** @type {Step | undefined} */
	now: undefined,
	/** @type {Step[]} */
	future: [],
	/** What is typed in a field that waits to be left. The draft holds it meanwhile. @type {Change | undefined} */
	typed: undefined,
};

/** The games that can be had again without this tab: from a file, or from a preset. @type {Set<string>} */
export const saved = new Set();
/** The keys of unsaved work that storage would not take. @type {Set<string>} */
export const unkept = new Set();
/** What each draft held when this tab last read or wrote it. @type {Map<string, string>} */
const known = new Map();
const tab = withStorage(() => sessionStorage.getItem(KEYS.tabName)) ?? newKey();

/** What this tab held before a reload or, in a new tab, the latest work. */
export function lastDraft() {
	const drafts = storedDrafts().filter(({ isUndone }) => !isUndone);
	return drafts.find(({ key }) => key === withStorage(() => sessionStorage[KEYS.tabDraft])) ?? drafts.at(0);
}

/**
 * Records a change to the work in hand.
 * @param {Omit<Step, "key">} made
 */
export function advance(made) {
	if (!steps.now || steps.now.game === made.game) return;
	steps.past.push(steps.now);
	Object.assign(steps, { now: { ...made, key: steps.now.key }, future: [] });
}

/** Takes the last change back as if it had never been made. */
export function retract() {
	steps.now = steps.past.pop();
}

/**
 * Puts other work in place of the work in hand.
 * @param {Omit<Step, "key">} begun
 * @param {Draft} [draft] Where it was found. None is new work.
 */
export function takeUp(begun, draft) {
	if (steps.now?.game === begun.game) return;
	leave();
	if (steps.now) steps.past.push(steps.now);
	if (draft) {
		// Another tab may have changed it since this one left it, and Undo must not write over that.
		detach(draft.key);
		known.set(draft.key, draft.game);
	}
	Object.assign(steps, { now: { ...begun, key: draft?.key ?? newKey() }, future: [] });
}

/**
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 */
export function walk(from, to) {
	const [left, reached] = [steps.now, steps[from].pop()];
	if (!left || !reached) return;
	const isFurthest = from === "past" && steps.future.at(-1)?.key !== left.key;
	if (left.key !== reached.key) leave();
	// The next change, or closing the tab, puts it out of Redo's reach.
	else if (isFurthest && !saved.has(left.game)) {
		store({ ...left, key: newKey(), time: Date.now(), isSaved: false, isUndone: true });
	}
	steps[to].push(left);
	steps.now = reached;
}

/** Stores the work in hand. Where another tab has its draft open, or has changed it, this tab's becomes a copy. */
export function keep() {
	const { now, typed } = steps;
	if (!now) return;
	const draft = draftAt(now.key);
	if (draft?.isSaved) saved.add(draft.game);
	const isSaved = saved.has(now.game);
	const isTheirs = draft?.tab !== undefined && draft.tab !== tab;
	const isSame = draft?.game === now.game && !typed && (isTheirs || !draft.typed);
	const isKept = isSame && draft.isSaved === isSaved && draft.tab !== undefined;
	unkept.delete(now.key);
	if (draft && draft.game !== now.game && (isTheirs || draft.game !== known.get(now.key))) detach(now.key);
	else if (typed && isTheirs) detach(now.key);
	const owner = draftAt(now.key)?.tab ?? tab;
	if (isKept || store({ ...now, typed, time: Date.now(), isSaved, tab: owner })) known.set(now.key, now.game);
	else if (!isSaved) unkept.add(now.key);
	withStorage(() => Object.assign(sessionStorage, { [KEYS.tabDraft]: now.key, [KEYS.tabName]: tab }));
}

/**
 * Gives the steps that belong to a draft one of their own.
 * @param {string} shared
 */
function detach(shared) {
	const key = newKey();
	for (const step of [...steps.past, steps.now, ...steps.future]) if (step?.key === shared) step.key = key;
}

/** Lets any tab go on with the draft in hand. */
function leave() {
	const draft = steps.now && draftAt(steps.now.key);
	if (draft?.tab === tab) store({ ...draft, tab: undefined });
}

/** After a reload, the last steps to and from the work in hand. */
export function restoreSteps() {
	const kept = withStorage(() => JSON.parse(sessionStorage[KEYS.steps]));
	if (!steps.now || kept?.now.game !== steps.now.game) return;
	for (const step of [...kept.past, ...kept.future]) {
		if (step.key === kept.now.key) step.key = steps.now.key;
		if (step.isSaved) saved.add(step.game);
		if (step.isDraft) known.set(step.key, step.game);
	}
	Object.assign(steps, { past: kept.past, future: kept.future });
}

addEventListener("pagehide", () => {
	if (!steps.now) return;
	leave();
	const last = (/** @type {Step[]} */ some) =>
		some.slice(-MOST_STEPS).map(({ key, game, title }) => {
			return { key, game, title, isSaved: saved.has(game), isDraft: known.get(key) === game };
		});
	const kept = { past: last(steps.past), now: steps.now, future: last(steps.future) };
	withStorage(() => sessionStorage.setItem(KEYS.steps, JSON.stringify(kept)));
});

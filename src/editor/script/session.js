// The game in hand. Each action waits its turn, asks the engine, and has the views show the reply.
/** @import { Change, Refusal, Shown, View } from "./types.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Field } from "./dom.js" */
import { keepPictures, recallPictures } from "./album.js";
import { busyWith, pause } from "./busy.js";
import { isField } from "./dom.js";
import { engines } from "./engine.js";
import { advance, saved, steps, takeUp, walk } from "./history.js";
import { notify, whileWorking } from "./notices.js";

/**
 * Where an action was taken, and so where a refusal is shown.
 * @typedef {{ place: string, square?: number }} Origin
 */

export const session = {
	/** @type {View | undefined} */
	view: undefined,
	/** @type {(Refusal & Origin) | undefined} */
	refusal: undefined,
	saved,
};

/** @type {((view: View) => void)[]} */
const views = [];
/** @type {Promise<unknown>} */
let lastAction = Promise.resolve();
/** The fields that hold something which the game does not hold yet, or has refused. */
const touched = new Set();
let actionsWaiting = 0;
/** The field whose typing made the last step of the history. More typing there joins that step. @type {unknown} */
let typingIn;

/** @param {(view: View) => void} show */
export function onView(show) {
	views.push(show);
}

export function showViews() {
	const { view } = session;
	if (view) for (const show of views) show(view);
}

/**
 * Shows a value, unless that would take away what is being typed.
 * @param {Field} target
 * @param {string} value
 */
export function showValue(target, value) {
	if (!touched.has(target) && target.value !== value) target.value = value;
}

/** Lets every field show the game again. */
export function releaseFields() {
	touched.clear();
	typingIn = undefined;
}

/**
 * @template T
 * @param {() => Promise<T>} action
 */
export function inTurn(action) {
	actionsWaiting += 1;
	const done = lastAction.then(action).finally(() => {
		actionsWaiting -= 1;
	});
	lastAction = done.catch(() => {});
	return busyWith(done);
}

/** The view, once the actions in hand are done. One that is slow is not waited for: what is on show can be saved. */
export async function afterActions() {
	await Promise.race([lastAction, pause(3000)]);
	return session.view;
}

/**
 * @param {Refusal} refusal
 * @param {Origin} origin
 */
export function refuse(refusal, origin) {
	session.refusal = { ...refusal, ...origin };
	notify([]);
	showViews();
}

export function dismissRefusal() {
	if (!session.refusal) return;
	session.refusal = undefined;
	releaseFields();
	showViews();
}

/**
 * Returns whether the engine agreed.
 * @param {Promise<Shown | { refusal: Refusal }>} asked
 * @param {Origin} origin
 * @param {(made: { game: string, title: string }) => void} record
 */
async function adopt(asked, origin, record) {
	const reply = await whileWorking(engines.editing, asked);
	if ("refusal" in reply) {
		refuse(reply.refusal, origin);
		return false;
	}
	const { view, undone, suggestion, notes } = reply;
	// A draft must not name a picture before that is stored.
	await keepPictures(view.game);
	const isUndoable = session.view !== undefined && session.view.game !== view.game;
	view.file = { language: "en", ...JSON.parse(view.game) };
	record({ game: view.game, title: view.file.title });
	for (const target of touched) if (actionsWaiting === 1 && target !== document.activeElement) touched.delete(target);
	const refusal = (undone && { ...undone, place: "board" }) ?? (suggestion && { ...suggestion, ...origin });
	Object.assign(session, { view, refusal: refusal ?? undefined });
	notify(notes, isUndoable ? () => travel("past", "future") : undefined);
	showViews();
	return true;
}

/** @type {{ change: Change, typedIn?: Field } | undefined} */
let unsent;

/**
 * @param {Change} change
 * @param {Origin} origin
 * @param {Field} [typedIn] For a change that is made at each key.
 */
export function edit(change, origin, typedIn) {
	// Typing can outrun the engine on a large board, and only the latest text matters.
	const target = (/** @type {Change} */ { value, ...rest }) => JSON.stringify(rest);
	if (typedIn && unsent?.typedIn === typedIn && target(unsent.change) === target(change)) {
		unsent.change = change;
		return Promise.resolve(true);
	}
	const next = { change, typedIn };
	unsent = next;
	return inTurn(() => {
		if (unsent === next) unsent = undefined;
		const asked = engines.editing.ask("change", { game: session.view?.game, change: next.change });
		return adopt(asked, origin, (made) => {
			if (made.game === steps.now?.game) return;
			advance(made, typedIn !== undefined && typedIn === typingIn);
			typingIn = typedIn;
		});
	});
}

/**
 * Changes the work in hand by a request of another kind, as a step that can be undone.
 * @param {() => Promise<Shown | { refusal: Refusal }>} ask
 * @param {Origin} origin
 */
export function replace(ask, origin) {
	unsent = undefined;
	return inTurn(() =>
		adopt(ask(), origin, (made) => {
			releaseFields();
			advance(made, false);
		}),
	);
}

/**
 * Puts other work in this one's place, as a step that can be undone. Each keeps a draft of its own.
 * @param {() => Promise<Shown | { refusal: Refusal }>} ask
 * @param {Origin} origin
 * @param {boolean} isSaved
 * @param {Draft} [draft] The one that it goes on with.
 */
export function begin(ask, origin, isSaved, draft) {
	unsent = undefined;
	return inTurn(() =>
		adopt(ask(), origin, (begun) => {
			if (isSaved) saved.add(begun.game);
			releaseFields();
			takeUp(begun, draft);
		}),
	);
}

/**
 * Asks to see a game that was stored. The reply says so if it has lost pictures.
 * @param {string} game
 */
export async function viewOf(game) {
	return engines.editing.ask("view", { game, lost: await recallPictures(game) });
}

/**
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 */
export function travel(from, to) {
	unsent = undefined;
	return inTurn(async () => {
		const game = steps[from].at(-1)?.game;
		if (game === undefined) return dismissRefusal();
		await adopt(viewOf(game), { place: "board" }, () => {
			releaseFields();
			walk(from, to);
		});
	});
}

/** Shows the same game again, in the editor's language. */
export function retell() {
	return inTurn(() => adopt(engines.editing.ask("view", { game: session.view?.game }), { place: "board" }, () => {}));
}

/**
 * The place around a control.
 * @param {Element} control
 * @returns {Origin}
 */
export function originOf(control) {
	return { place: control.closest("[data-place]")?.getAttribute("data-place") ?? "board" };
}

/**
 * Sends a field's change at each key.
 * @param {Field} target
 * @param {() => Change} change
 */
export function editAsTyped(target, change) {
	let sent = "";
	target.oninput = () => {
		sent = target.value;
		edit(change(), originOf(target), target);
	};
	// Form fillers may send this event alone.
	target.onchange = () => target.value !== sent && edit(change(), originOf(target), target);
}

/**
 * Sends a field's change when the typing is done, since half of it would be refused.
 * @param {Field} target
 * @param {() => Change} change
 */
export function editWhenDone(target, change) {
	target.onchange = async () => {
		const typed = target.value;
		if (!(await edit(change(), originOf(target))) || target.value !== typed) return;
		touched.delete(target);
		showViews();
	};
}

addEventListener("input", ({ target }) => isField(target) && touched.add(target), true);
addEventListener("focusout", async ({ target }) => {
	await lastAction;
	typingIn = undefined;
	if (!session.refusal && target !== document.activeElement && touched.delete(target)) showViews();
});

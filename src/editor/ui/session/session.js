// The game in hand. Each action waits its turn, asks the engine, and has the views show the reply.
/** @import { Change, Refusal, Refused, Shown } from "../engine/api.js" */
/** @import { View } from "../engine/types.js" */
/** @import { Draft } from "../storage/formats.js" */
/** @import { Field } from "../base/dom.js" */

import { busyWith, pause } from "../base/busy.js";
import { isField } from "../base/dom.js";
import { notify, whileWorking } from "../base/notices.js";
import { engines } from "../engine/engine.js";
import { advance, keep, retract, saved, steps, takeUp, walk } from "../storage/history.js";
import { keepPictures, recallPictures } from "../storage/picture-store.js";

/**
 * The typing in one field, until it loses the focus. It is one step of Undo, and each key replaces the change of the
 * key before. So a refused value leaves the game as it was before the typing, and not with half of that value.
 * @typedef {{ field: Field, before?: View }} Typing
 */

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
/** The fields that hold something which the game does not hold yet, or has refused. @type {Set<Field>} */
const touched = new Set();
let actionsWaiting = 0;
/** The typing that the next key joins. @type {Typing | undefined} */
let typing;
/** The typing that made the game in hand, if any did. @type {Typing | undefined} */
let lastTyping;

/** The game file in hand, for a request. The editor shows no control until there is one. */
export function gameInHand() {
	return session.view?.game ?? "";
}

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

/**
 * @param {HTMLInputElement} target
 * @param {boolean} isTicked
 */
export function showTick(target, isTicked) {
	if (!touched.has(target)) target.checked = isTicked;
}

/** Lets every field show the game again. */
export function releaseFields() {
	touched.clear();
	typing = undefined;
	steps.typed = undefined;
}

/** @param {Field} target */
function isRefused(target) {
	return originOf(target).place === session.refusal?.place;
}

/** A field without the focus may differ from the game only beside a refusal. Returns whether any did. */
function releaseLeftFields() {
	const left = [...touched].filter((target) => target !== document.activeElement && !isRefused(target));
	for (const target of left) touched.delete(target);
	return left.length > 0;
}

/** Whether a field shows something that the game does not hold yet, or has refused. */
export function hasTypingInHand() {
	return steps.typed !== undefined || [...touched].some(isRefused);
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
	if (actionsWaiting <= 1) releaseLeftFields();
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
 * @param {Promise<Shown | Refused>} asked
 * @param {Origin} origin
 * @param {(made: { game: string, title: string }) => void} record
 * @param {() => void} [onRefusal]
 * @param {View} [before] The game that was changed, which has the cards that the reply leaves out.
 */
async function adopt(asked, origin, record, onRefusal, before = session.view) {
	const reply = await whileWorking(engines.editing, asked);
	if ("refusal" in reply) {
		onRefusal?.();
		refuse(reply.refusal, origin);
		return false;
	}
	const { undone, suggestion, notes } = reply;
	const deck = reply.view.deck.flatMap((card, place) => card ?? before?.deck[place] ?? []);
	/** @type {View} */
	const view = { ...reply.view, deck, file: { language: "en", ...JSON.parse(reply.view.game) } };
	// A draft must not name a picture before that is stored.
	await keepPictures(view.game);
	const isUndoable = session.view !== undefined && session.view.game !== view.game;
	lastTyping = undefined;
	record({ game: view.game, title: view.file.title });
	const refusal = (undone && { ...undone, place: "board" }) ?? (suggestion && { ...suggestion, ...origin });
	Object.assign(session, { view, refusal: refusal ?? undefined });
	if (actionsWaiting === 1) releaseLeftFields();
	notify(notes, isUndoable ? () => travel("past", "future") : undefined);
	showViews();
	return true;
}

/** @type {{ change: Change, partOf?: Typing } | undefined} */
let unsent;

/**
 * @param {Change} change
 * @param {Origin} origin
 * @param {Typing} [partOf] For a change that is made at each key.
 */
export function edit(change, origin, partOf) {
	// Typing can outrun the engine on a large board, and only the latest text matters.
	if (partOf && unsent?.partOf === partOf) {
		unsent.change = change;
		return Promise.resolve(true);
	}
	const next = { change, partOf };
	unsent = next;
	return inTurn(() => {
		if (unsent === next) unsent = undefined;
		const before = partOf && partOf === lastTyping ? partOf.before : session.view;
		if (partOf) partOf.before = before;
		const takeBackEarlierKeys = () => {
			if (session.view?.game !== before?.game) retract();
			session.view = before;
		};
		const record = (/** @type {{ game: string, title: string }} */ made) => {
			takeBackEarlierKeys();
			advance(made);
			lastTyping = partOf;
		};
		const asked = engines.editing.ask("change", { game: before?.game ?? "", change: next.change });
		return adopt(asked, origin, record, takeBackEarlierKeys, before);
	});
}

/**
 * Changes the work in hand by a request of another kind, as a step that can be undone.
 * @param {() => Promise<Shown | Refused>} ask
 * @param {Origin} origin
 */
export function replace(ask, origin) {
	unsent = undefined;
	return inTurn(() =>
		adopt(ask(), origin, (made) => {
			releaseFields();
			advance(made);
		}),
	);
}

/**
 * Puts other work in this one's place, as a step that can be undone. Each keeps a draft of its own.
 * @param {() => Promise<Shown | Refused>} ask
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
	return inTurn(() => adopt(engines.editing.ask("view", { game: gameInHand() }), { place: "board" }, () => {}));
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
	const send = () => {
		sent = target.value;
		touched.add(target);
		if (typing?.field !== target) typing = { field: target };
		edit(change(), originOf(target), typing);
	};
	target.oninput = send;
	target.onchange = () => {
		// Form fillers may send this event alone.
		if (target.value !== sent) send();
		// Each tick of a box and each choice from a menu is whole, but some colour pickers report every shade this way.
		const isWhole = isField(target) ? target !== document.activeElement : target.type !== "color";
		if (isWhole) typing = undefined;
	};
}

/**
 * Sends a field's change when the typing is done, since half of it could remake the board.
 * @param {Field} target
 * @param {() => Change} change
 */
export function editWhenDone(target, change) {
	target.oninput = () => keepTyped(change());
	target.onblur = () => keepTyped(undefined);
	target.onchange = async () => {
		const typed = target.value;
		// The draft holds it until the reply comes.
		steps.typed = undefined;
		if (!(await edit(change(), originOf(target))) || target.value !== typed) return;
		touched.delete(target);
		showViews();
	};
}

/** @param {Change | undefined} change */
function keepTyped(change) {
	if (change === steps.typed) return;
	steps.typed = change;
	keep();
}

addEventListener("input", ({ target }) => isField(target) && touched.add(/** @type {Field} */ (target)), true);
addEventListener("focusout", async ({ target }) => {
	// A field keeps the focus while another window is active, and the typing goes on afterwards.
	if (target === typing?.field && target !== document.activeElement) typing = undefined;
	await lastAction;
	if (actionsWaiting === 0 && releaseLeftFields()) showViews();
});

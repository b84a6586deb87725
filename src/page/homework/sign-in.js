// With no course, she gives her name, and this browser keeps her work under it. The name is asked at every visit, so
// the next pupil at the computer finds nothing of hers.
//
// Each visit has a record of its own, with only its own answers. So no tab can write over another's.
import { attempt, store, storedAt, storedKeys } from "../kept/browser.js";
import { playableGames } from "../kept/saving.js";
import { hasTheseWords, newId, owners, ownPrints } from "../kept/storage.js";
import { randomBelow } from "../live/die.js";
import { game, openWith } from "../live/game.js";
import { begin, views } from "../player/cursor.js";
import { $, fill, words } from "../player/page.js";
import { cards, cardWith, plainForm } from "../quiz/deck.js";
import { missedList } from "../quiz/missed.js";
import { answerLanguage } from "../quiz/sheet.js";
import {
	attempts,
	firstAttempts,
	graded,
	gradeEarned,
	saySoFar,
	sayWhatIsLeft,
	unanswered,
	whenAttempted,
} from "./attempts.js";
import { entriesOf, handers, handing, homeworkTitle, showResult } from "./hand-in.js";
import { showWork } from "./homework.js";
import { isRightResponse, nameKey, responseIn, resultsIn } from "./result.js";
import { seatPupil } from "./seat.js";

/** @import { Attempt } from "./attempts.js" */
/** @import { Entry, Result } from "./result.js" */

/** @typedef {{ attempt: number, time: number, prints: string, entries: (Entry & { time: number })[] }} Visit */

const LONGEST_NAME = 80;

/** @type {{ name: string, attempt: number, key: string } | undefined} */
let pupil;
const visitId = newId();
/**
 * The attempts that other visits keep.
 * @type {Set<Attempt>}
 */
const recalled = new Set();

/** @type {(key: string, record?: string) => boolean} */
function wasStored(key, record) {
	const write = () => {
		store(key, record);
		return true;
	};
	return attempt(write) ?? false;
}

let canKeep = wasStored("snakes-homework", "?") && wasStored("snakes-homework");

/**
 * Oldest first.
 * @param {string} key
 * @returns {Visit[]}
 */
function visitsUnder(key) {
	const keys = storedKeys().filter((other) => other.startsWith(`${key}/`));
	const visits = keys.flatMap((own) => attempt(() => JSON.parse(storedAt(own))) ?? []);
	return visits.filter(({ prints }) => hasTheseWords(`${prints}`)).sort((one, other) => one.time - other.time);
}

/**
 * Takes in what she did elsewhere. It is marked afresh, since her teacher may now accept more.
 * @param {(Entry & { time: number })[]} entries
 */
function takeIn(entries) {
	const [known, count] = [firstAttempts(), attempts.length];
	for (const entry of entries) {
		const [asked, old] = [cardWith(entry.card), known.get(entry.card)];
		if (!asked || old?.isRight !== undefined || (old && entry.isNearMiss)) continue;
		const response = responseIn(asked, entry, cards);
		const isRight = isRightResponse(asked, response, answerLanguage(asked), plainForm);
		const made = { card: asked.id, time: entry.time, ...(entry.isNearMiss ? { tried: "" } : { response, isRight }) };
		attempts.push(made);
		known.set(asked.id, made);
	}
	return attempts.slice(count);
}

/** @param {string} key */
function recall(key) {
	const entries = visitsUnder(key).flatMap((visit) => visit.entries);
	for (const made of takeIn(entries.sort((one, other) => one.time - other.time))) recalled.add(made);
}

function keepVisit() {
	if (!pupil) return;
	const own = [...firstAttempts().values()].filter((made) => !recalled.has(made));
	const entries = own.flatMap((made) => [entriesOf(made)].flat().map((entry) => ({ ...entry, time: made.time ?? 0 })));
	/** @type {Visit} */
	const visit = { attempt: pupil.attempt, time: Date.now(), prints: ownPrints, entries };
	canKeep = wasStored(`${pupil.key}/${visitId}`, JSON.stringify(visit));
}

export function showOwnProgress() {
	$("#unkept").hidden = canKeep || (!pupil && $("#sign-in").hidden);
	if (!pupil) return;
	const left = sayWhatIsLeft();
	const standing = left
		? [gradeEarned() !== undefined && saySoFar(), left]
		: [fill(words.ownGrade, { grade: gradeEarned() })];
	const bar = Object.assign(document.createElement("progress"), { max: graded.length, ariaHidden: "true" });
	bar.value = graded.length - unanswered().length;
	$("#progress").textContent = standing.filter(Boolean).join(" ");
	$("#progress").prepend(bar);
	$("#progress").hidden = false;
}

/**
 * @param {string} name
 * @param {Result} [brought] from another device
 */
function signIn(name, brought) {
	const key = `snakes-homework-${homeworkTitle}-${encodeURIComponent(nameKey(name))}`;
	const last = visitsUnder(key).at(-1);
	pupil = { name, key, attempt: brought?.attempt ?? last?.attempt ?? randomBelow(2 ** 24) };
	recall(key);
	if (brought) takeIn(brought.entries.map((entry) => ({ ...entry, time: brought.time })));
	if (!last || brought || attempts.length > recalled.size) keepVisit();

	$("#sign-in").hidden = true;
	$("#sign-out").hidden = false;
	document.body.classList.remove("unsigned");
	// In a course that cannot be reached, she may have begun to play.
	if (game.events.length === 0) {
		const fresh = seatPupil(name);
		openWith(playableGames()[0]?.kept ?? fresh);
	}
	begin(game);
	if (unanswered().length === 0) missedList.open = handing.open = true;
	$("#roll").focus({ preventScroll: true });
}

/** @param {string} sentence */
function refuseEntry(sentence) {
	$("#sign-in [role=alert]").textContent = sentence;
	$("#pupil").focus();
}

$("#begin").onclick = () => {
	/** @type {HTMLInputElement[]} */
	const [nameField, broughtField] = [$("#pupil"), $("#brought")];
	const [found] = [broughtField, nameField].flatMap(({ value }) => resultsIn(value));
	const name = [...nameField.value.trim().replace(/\s+/g, " ")].slice(0, LONGEST_NAME).join("");
	if (pupil) return;
	if (!found && !broughtField.value.trim()) return nameKey(name) ? signIn(name) : refuseEntry(words.needsName);
	if (!found || "fault" in found) return refuseEntry(words.resultDamaged);
	const { entries, title } = found.result;
	const here = entries.filter(({ card }) => cardWith(card)).length;
	const isOfThis = entries.length ? 2 * here >= entries.length : title === homeworkTitle;
	return isOfThis ? signIn(found.result.name, found.result) : refuseEntry(words.resultOfAnother);
};

$("#pupil").onkeydown = (event) => {
	if (event.key !== "Enter" || event.isComposing) return;
	// The rest of this keystroke would press Roll.
	event.preventDefault();
	$("#begin").click();
};

$("#sign-out").onclick = () => location.reload();

// A browser may keep a page whole, and show it again to whoever presses Back.
addEventListener("pageshow", ({ persisted }) => persisted && pupil && location.reload());

addEventListener("storage", () => {
	if (!pupil) return;
	recall(pupil.key);
	for (const show of [showWork, showResult, showOwnProgress]) show();
});

owners.unshift(() => pupil?.key);
handers.push(() => pupil);
whenAttempted.push(keepVisit, showOwnProgress);
views.push(showOwnProgress);

// Reports a pupil's work to the course around the page, and tells her what the course has, or that it may not.
import { $, after, bringIntoView, fill, say, words } from "../player/page.js";
import { deliver, isUndelivered } from "./delivery.js";
import { connect, keepCopy, visit } from "./pupil.js";
import { whenCommitFails } from "./session.js";

/** @import { Field } from "./delivery.js" */
/** @import { Session } from "./session.js" */

/**
 * What a package asks of a pupil.
 * @typedef {object} Work
 * @property {(records: string[], details: unknown) => void} recall Adds what the course and then the browser have kept.
 * @property {() => string} record All that the course is to keep, in at most 4,091 characters.
 * @property {() => unknown} [details] What the browser is to keep besides.
 * @property {() => number | undefined} grade
 * @property {() => string} left What is still to do, as a sentence. It is empty once the work is complete.
 * @property {() => string} [soFar] How it has gone until then, as a sentence.
 * @property {(session: Session) => Field[]} [fields] Reports single answers.
 */

/** In milliseconds: until a failed request shows, and between two tries during an outage. */
const [SETTLING, RETRYING] = [300, 30000];

/** @type {Work} */
let work;
let hasRecalled = false;
let hasLeft = false;
let isElsewhere = false;
let isFinishUnsaved = false;
/** @type {Animation | undefined} */
let nextTry;

export const isComplete = (/** @type {string} */ status) => status === "completed" || status === "passed";

/**
 * Hook: the page has told her what the course has, or that it may not.
 * @type {(() => void)[]}
 */
export const whenStandingShown = [];

/**
 * Completion is never taken back, and a failure stands until the work is finished again with a pass.
 * @param {Session} to
 * @param {number} grade
 * @param {boolean} hasJustFinished
 */
function statusFor({ status, passMark }, grade, hasJustFinished) {
	if (isComplete(status)) return status;
	if (status !== "failed") return work.left() ? "incomplete" : "completed";
	if (!hasJustFinished || work.left() || !(grade >= (Number.isNaN(passMark) ? 100 : passMark))) return status;
	return Number.isNaN(passMark) ? "completed" : "passed";
}

/**
 * The whole standing, so that one report that gets through makes up for any that did not.
 * @param {Session} to
 * @param {{ status: string, grade: number, token: string }} standing
 */
function fieldsFor(to, { status, grade, token }) {
	const record = work.record();
	/** @type {Field[]} */
	const fields = [{ key: "suspend_data", value: `${record}~${token}`, decoy: `${record}!${token}`, isNeeded: true }];
	fields.push(...(work.fields?.(to) ?? []));
	if (grade >= 0) {
		fields.push({ key: "core.score.min", value: 0, decoy: 1 }, { key: "core.score.max", value: 100, decoy: 99 });
		fields.push({ key: "core.score.raw", value: grade, decoy: grade >= 1 ? grade - 1 : "", isNeeded: true });
	}
	// Completion locks an attempt, so it must arrive with all the rest, or not at all.
	const isFinal = isComplete(status);
	fields.push({ key: "core.lesson_status", value: status, decoy: isFinal ? to.unfinished : status, isNeeded: true });
	// The record is kept for as long as it can still raise the grade.
	return [...fields, { key: "core.exit", value: isFinal && !(grade < 100) ? "" : "suspend" }];
}

/**
 * @param {NonNullable<typeof visit>} to
 * @param {"work" | "retry" | "leaving"} occasion
 */
function save({ session, copy: kept }, occasion) {
	const isLeaving = occasion === "leaving";
	const earned = Number(work.grade());
	const due = statusFor(session, earned, isFinishUnsaved);
	const completes = isComplete(due) && !isComplete(session.status);
	// A closing page's commits overtake each other, so it sends nothing twice. Completion then waits for her next visit.
	const status = completes && isLeaving ? session.unfinished : due;
	// A grade is never lowered, and a failed pupil's earlier completion is not full marks.
	const isRaised = earned >= 0 && !(earned <= session.grade) && !(status === "failed" && earned === 100);
	const grade = isRaised ? earned : session.grade;
	const fields = fieldsFor(session, { status, grade, token: kept.token });
	if (occasion === "work" && !fields.some(isUndelivered)) return;

	// An outage need not show, so completion always sends everything again.
	const isAgain = !isLeaving && (Boolean(kept.isInDoubt) || completes);
	const staysInDoubt = isLeaving && Boolean(kept.isInDoubt);
	keepCopy({ record: work.record(), details: work.details?.(), isInDoubt: true });
	if (!navigator.onLine && !isLeaving) return;
	if (!deliver(session, fields, isAgain)) return;
	keepCopy({ isInDoubt: staysInDoubt });
	Object.assign(session, { status, grade });
	isFinishUnsaved = false;
}

/**
 * A course tells a visit nothing of another's work, so two tabs would write over each other. The later one takes over.
 * @param {string} id
 */
function takeOver(id) {
	const visits = new BroadcastChannel(`snakes ${location.pathname} ${id}`);
	visits.postMessage("");
	visits.onmessage = () => {
		isElsewhere = true;
		showStanding();
	};
}

/** Why the work is not recorded, if it is not. */
function obstacle() {
	if (isElsewhere) return words.elsewhere;
	// A page that stands alone was never meant to be recorded.
	if (!visit) return parent === window && !opener ? "" : words.unreachable;
	if (!visit.session.counts) return words.review;
	return visit.copy.isInDoubt ? words.unsaved : "";
}

/** @param {Session} session */
function progressIn({ status, grade }) {
	const isDone = isComplete(status) && !(work.left() && !obstacle());
	if (isDone) return [grade >= 0 && fill(words.grade, { grade }), words.complete];
	const soFar = work.grade() !== undefined && work.soFar?.();
	return [soFar || (grade >= 0 && fill(words.gradeSoFar, { grade })), !obstacle() && work.left()];
}

function showStanding() {
	const fault = obstacle();
	if ($("#unrecorded span").textContent !== fault) {
		$("#unrecorded span").textContent = fault;
		// When the page opens, the panel is not yet shown.
		if (fault) requestAnimationFrame(() => bringIntoView($("#unrecorded")));
	}
	const isUnsaved = fault === words.unsaved;
	$("#unrecorded").hidden = !fault;
	$("#retry").hidden = isElsewhere || fault === words.review;
	$("#progress").textContent = visit && !isUnsaved ? progressIn(visit.session).filter(Boolean).join(" ") : "";
	$("#progress").hidden = !visit || isElsewhere;
	if (nextTry) nextTry.onfinish = null;
	if (isUnsaved) nextTry = after(RETRYING, () => reportOn("retry"));
	for (const listener of whenStandingShown) listener();
}

/** @param {"work" | "retry" | "leaving"} occasion */
function reportOn(occasion) {
	if (hasLeft || isElsewhere) return;
	connect();
	if (visit && !hasRecalled) {
		hasRecalled = true;
		work.recall([visit.record, visit.copy.record], visit.copy.details);
		if (visit.session.counts) takeOver(visit.id);
	}
	try {
		if (visit?.session.counts) save(visit, occasion);
	} catch {
		keepCopy({ isInDoubt: true });
	}
	showStanding();
}

/** @param {boolean} [hasJustFinished] whether the pupil has this moment come to the end of a part of the work */
export function report(hasJustFinished = false) {
	isFinishUnsaved ||= hasJustFinished;
	reportOn("work");
}

/** @param {Work} set */
export function assign(set) {
	work = set;
	report();
}

whenCommitFails.push(() => {
	if (isElsewhere) return;
	keepCopy({ isInDoubt: true });
	showStanding();
});

$("#retry").onclick = () => {
	reportOn("retry");
	if (!obstacle()) $("#roll").focus({ preventScroll: true });
	after(SETTLING, () => say(obstacle() || words.saved));
};
addEventListener("online", () => reportOn(visit?.copy.isInDoubt ? "retry" : "work"));

addEventListener("pagehide", ({ persisted }) => {
	// To finish is also to commit, with whatever this visit last knew.
	if (!visit || hasLeft || isElsewhere) return;
	reportOn("leaving");
	// A page in the back/forward cache may come back, and a finished session takes no more.
	hasLeft = !persisted;
	if (hasLeft) visit.session.finish();
});

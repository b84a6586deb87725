// Reports a pupil's work to the course around the page, and tells her what the course has, or that it has not.
import { $, bringIntoView, fill, say, words } from "../player/page.js";
import { findCourse, openSession } from "./session.js";

/** @import { Session } from "./session.js" */

/**
 * What a package asks of a pupil.
 * @typedef {object} Work
 * @property {(session: Session) => void} recall Adds what the course kept of earlier visits.
 * @property {() => string} record All that is to be kept, in at most 4,096 characters.
 * @property {() => number | undefined} grade
 * @property {() => string} left What is still to do, as a sentence. It is empty once the work is complete.
 * @property {(session: Session) => void} [itemize] Reports single answers.
 */

/** @type {Work} */
let work;
/** @type {Session | undefined} */
let session;
/** What the course is known to have. */
let saved = "";
let hasLeft = false;
let isElsewhere = false;

export const isComplete = (/** @type {string} */ status) => status === "completed" || status === "passed";

/** Only a faultless record rounds to 100. @type {(right: number, all: number) => number} */
export const gradeOf = (right, all) => (right === all ? 100 : Math.min(Math.round((100 * right) / all), 99));

/** Whether there is a course that keeps the marks. */
export const hasCourse = () => Boolean(session);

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

let isFinishUnsaved = false;

/**
 * Writes the whole standing each time, so one report that gets through makes up for any that did not.
 * @param {Session} to
 */
function save(to) {
	const earned = Number(work.grade());
	const status = statusFor(to, earned, isFinishUnsaved);
	// A grade is never lowered, and a failed pupil's earlier completion is not full marks.
	const isRaised = earned >= 0 && !(earned <= to.grade) && !(status === "failed" && earned === 100);
	const grade = isRaised ? earned : to.grade;
	const report = [work.record(), status, grade].join();
	if (report === saved) return;
	to.write("suspend_data", work.record());
	work.itemize?.(to);
	if (isRaised) {
		to.offer("core.score.min", 0);
		to.offer("core.score.max", 100);
		to.write("core.score.raw", grade);
	}
	if (status !== to.status) to.write("core.lesson_status", status);
	// The record is kept for as long as it can still raise the grade.
	to.offer("core.exit", isComplete(status) && !(grade < 100) ? "" : "suspend");
	to.commit();
	Object.assign(to, { status, grade });
	saved = report;
	isFinishUnsaved = false;
}

/**
 * A course tells a visit nothing of another's work, so two tabs would write over each other. The later one takes over.
 * @param {Session} visit
 */
function takeOver(visit) {
	const visits = new BroadcastChannel(`snakes ${location.pathname} ${visit.peek("core.student_id")}`);
	visits.postMessage("");
	visits.onmessage = () => {
		isElsewhere = true;
		report();
	};
}

/** @returns {string} why the work is not recorded, if it is not */
function connectAndSave() {
	if (isElsewhere) return words.elsewhere;
	try {
		const api = session ? undefined : findCourse();
		if (api) {
			session = openSession(api);
			work.recall(session);
			if (session.counts) takeOver(session);
		}
		// A page that stands alone was never meant to be recorded.
		if (!session) return parent === window && !opener ? "" : words.unreachable;
		if (!session.counts) return words.review;
		save(session);
		return "";
	} catch {
		return session ? words.unsaved : words.unreachable;
	}
}

/** @param {boolean} [hasJustFinished] whether the pupil has this moment come to the end of a part of the work */
export function report(hasJustFinished = false) {
	if (hasLeft) return;
	isFinishUnsaved ||= hasJustFinished;
	const fault = connectAndSave();
	if ($("#unrecorded span").textContent !== fault) {
		$("#unrecorded span").textContent = fault;
		// When the page opens, the panel is not yet shown.
		if (fault) requestAnimationFrame(() => bringIntoView($("#unrecorded")));
	}
	$("#unrecorded").hidden = !fault;
	$("#retry").hidden = isElsewhere || fault === words.review;
	const grade = Number(session?.grade) >= 0 ? fill(words.grade, { grade: session?.grade }) : "";
	const left = (!fault && work.left()) || (isComplete(`${session?.status}`) ? words.complete : "");
	$("#progress").textContent = `${grade} ${left}`.trim();
	$("#progress").hidden = !session || isElsewhere;
}

/** @param {Work} set */
export function assign(set) {
	work = set;
	report();
}

$("#retry").onclick = () => {
	report();
	say($("#unrecorded span").textContent || words.saved);
	if ($("#unrecorded").hidden) $("#roll").focus({ preventScroll: true });
};
addEventListener("online", () => report());

addEventListener("pagehide", ({ persisted }) => {
	// To finish is also to commit, with whatever this visit last knew.
	if (!session || hasLeft || isElsewhere) return;
	// The time of the visit is still to be saved.
	saved = "";
	report();
	// A page in the back/forward cache may come back, and a finished session takes no more.
	hasLeft = !persisted;
	if (hasLeft) session.finish();
});

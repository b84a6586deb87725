// Reports to a SCORM 1.2 course, if there is one around the page.
import { play, standing, views } from "../cursor.js";
import { readRecord, writeRecord } from "./record.js";

/** @import { Progress } from "./record.js" */

/**
 * @typedef {object} Api
 * @property {(empty: "") => unknown} LMSInitialize
 * @property {(key: string) => unknown} LMSGetValue
 * @property {(key: string, value: string) => unknown} LMSSetValue
 * @property {(empty: "") => unknown} LMSCommit
 * @property {(empty: "") => unknown} LMSFinish
 */

/** Practice brings a grade of its own. Without it, completion is full marks, since Moodle grades no score as 0. */
export const grading = {
	/** @type {(progress: Progress[], isDone: boolean) => number | undefined} */
	gradeOf: (_, isDone) => (isDone ? 100 : undefined),
};

/**
 * @param {(Window & { API?: Api }) | null} view
 * @returns {Api | undefined}
 */
function findApi(view) {
	if (!view) return;
	try {
		if (view.API) return view.API;
	} catch {
		// A window of another origin cannot be read, but one above it may.
	}
	return view.parent === view ? undefined : findApi(view.parent);
}

/** As HH:MM:SS. */
function timeSinceOpening() {
	const seconds = Math.floor(performance.now() / 1000);
	const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
	return parts.map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");
}

/** @param {Api} api */
function reportTo(api) {
	const read = (/** @type {string} */ key) => `${api.LMSGetValue(`cmi.${key}`) ?? ""}`;
	const counts = !/review|browse/.test(read("core.lesson_mode")) && read("core.credit") !== "no-credit";
	const progress = readRecord(read("suspend_data"));
	let status = read("core.lesson_status");
	let score = Number.parseFloat(read("core.score.raw"));
	const passMark = Number.parseFloat(status === "failed" ? read("student_data.mastery_score") : "");
	let lastReport = "";
	let isOpen = true;

	/** @type {(key: string, value: string | number) => void} */
	const write = (key, value) => api.LMSSetValue(`cmi.${key}`, `${value}`);
	/** @param {string} reached */
	const setStatus = (reached) => {
		status = reached;
		write("core.lesson_status", status);
	};
	const isComplete = () => status === "completed" || status === "passed";
	const commit = () => {
		write("core.session_time", timeSinceOpening());
		// The record is kept for as long as it can still raise the grade.
		write("core.exit", isComplete() && !(score < 100) ? "" : "suspend");
		api.LMSCommit("");
	};

	if (counts && status === "not attempted") setStatus("incomplete");

	views.push(({ cause }) => {
		if (cause !== "roll" || !isOpen || !counts) return;
		const current = progress.find(({ scenario }) => scenario.id === play.id);
		const hasEnded = current ? play.step === play.moves.length : Boolean(standing().winner);
		if (current && hasEnded) current.isPlayed = true;
		const isDone = progress.length > 0 ? progress.every(({ isPlayed }) => isPlayed) : hasEnded;
		const grade = grading.gradeOf(progress, isDone);
		const isEarnedBack = hasEnded && isDone && Number(grade) >= (Number.isNaN(passMark) ? 100 : passMark);
		if (status === "failed" && isEarnedBack) setStatus(Number.isNaN(passMark) ? "completed" : "passed");

		const report = [writeRecord(progress), isDone, status === "failed"].join();
		if (report === lastReport) return;
		lastReport = report;
		write("suspend_data", writeRecord(progress));
		// A failed learner's earlier completion is not full marks.
		if (grade !== undefined && !(grade <= score) && !(status === "failed" && grade === 100)) {
			score = grade;
			write("core.score.min", 0);
			write("core.score.max", 100);
			write("core.score.raw", grade);
		}
		if (isDone && !isComplete() && status !== "failed") setStatus("completed");
		commit();
	});

	addEventListener("pagehide", ({ persisted }) => {
		if (!isOpen) return;
		if (counts) commit();
		// A page in the back/forward cache may come back, and a finished session takes no more.
		isOpen = persisted;
		if (!isOpen) api.LMSFinish("");
	});
}

const course = findApi(window) ?? findApi(window.opener) ?? findApi(window.top?.opener);
if (course && `${course.LMSInitialize("")}` === "true") reportTo(course);

// Reports to a SCORM 1.2 course, if there is one around the page.
import { now, standing, views } from "./cursor.js";
import { data } from "./page.js";

/**
 * @typedef {object} Api
 * @property {(empty: "") => unknown} LMSInitialize
 * @property {(key: string) => unknown} LMSGetValue
 * @property {(key: string, value: string) => unknown} LMSSetValue
 * @property {(empty: "") => unknown} LMSCommit
 * @property {(empty: "") => unknown} LMSFinish
 */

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

/** @param {Api} api */
function reportTo(api) {
	const status = `${api.LMSGetValue("cmi.core.lesson_status")}`;
	let isComplete = status === "completed" || status === "passed";
	if (status === "not attempted") api.LMSSetValue("cmi.core.lesson_status", "incomplete");
	// One digit for each scenario, so that a learner can finish on a later visit.
	const earlier = `${api.LMSGetValue("cmi.suspend_data")}`;
	const played = data.scenarios.map(({ moves }, index) => moves.length === 0 || earlier[index] === "1");
	let lastReport = "";
	let isOpen = true;

	views.push(({ cause }) => {
		if (cause !== "roll" || !isOpen) return;
		const index = data.scenarios.findIndex(({ id }) => id === now.play.id);
		if (index >= 0 && now.step === now.play.moves.length) played[index] = true;
		const isDone = played.length > 0 ? played.every(Boolean) : Boolean(standing().winner);
		const { right, total } = document.getElementById("score")?.dataset ?? {};
		const progress = played.map(Number).join("");
		const report = [isDone, progress, right, total].join();
		if (report === lastReport) return;
		lastReport = report;
		api.LMSSetValue("cmi.suspend_data", progress);
		if (Number(total) > 0) {
			api.LMSSetValue("cmi.core.score.min", "0");
			api.LMSSetValue("cmi.core.score.max", "100");
			api.LMSSetValue("cmi.core.score.raw", `${Math.round((100 * Number(right)) / Number(total))}`);
		}
		if (isDone && !isComplete) api.LMSSetValue("cmi.core.lesson_status", "completed");
		isComplete ||= isDone;
		api.LMSCommit("");
	});

	addEventListener("pagehide", () => {
		if (!isOpen) return;
		isOpen = false;
		api.LMSSetValue("cmi.core.exit", isComplete ? "" : "suspend");
		api.LMSFinish("");
	});
}

const course = findApi(window) ?? findApi(window.opener) ?? findApi(window.top?.opener);
if (course && `${course.LMSInitialize("")}` === "true") reportTo(course);

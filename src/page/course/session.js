// One visit to a SCORM 1.2 course: finding it, and calls whose failure is noticed.

/**
 * @typedef {object} Api
 * @property {(empty: "") => unknown} LMSInitialize
 * @property {(key: string) => unknown} LMSGetValue
 * @property {(key: string, value: string) => unknown} LMSSetValue
 * @property {(empty: "") => unknown} LMSCommit
 * @property {(empty: "") => unknown} LMSFinish
 * @property {() => unknown} [LMSGetLastError]
 * @property {boolean} [snakesHasFinished] Left for this page to find after a reload.
 */

/** @typedef {Window & typeof globalThis & { API: Api }} Course The window that holds the course's runtime. */

/**
 * @param {Window | null} view
 * @returns {Course | undefined}
 */
function courseAbove(view) {
	if (!view) return;
	try {
		const course = /** @type {Course} */ (view);
		if (course.API) return course;
	} catch {
		// A window of another origin cannot be read, but one above it may.
	}
	return view.parent === view ? undefined : courseAbove(view.parent);
}

export const findCourse = () =>
	courseAbove(window) ?? courseAbove(window.opener) ?? courseAbove(window.top?.opener ?? null);

/**
 * Hook: a commit that the course called a success has turned out to have failed.
 * @type {(() => void)[]}
 */
export const whenCommitFails = [];

/**
 * When its server is stopped, Moodle still answers "true". Only the timing of its window shows the failed request.
 * @param {Course} course
 * @returns {(commit: () => boolean) => boolean} what runs a commit under watch
 */
function watchRequests(course) {
	/** @type {number[][]} */
	const commits = [];
	/** @param {PerformanceResourceTiming} request */
	function isFailedCommit({ name, startTime, responseStatus }) {
		const isCommit = commits.some(([began, ended]) => startTime >= began && startTime <= ended);
		// Another origin's status reads as 0, even if all went well.
		return isCommit && name.startsWith(course.origin) && (responseStatus === 0 || responseStatus >= 400);
	}
	new course.PerformanceObserver((list) => {
		const requests = /** @type {PerformanceResourceTiming[]} */ (list.getEntries());
		if (requests.some(isFailedCommit)) for (const listener of whenCommitFails) listener();
	}).observe({ type: "resource" });

	return (commit) => {
		const began = course.performance.now();
		const isDone = commit();
		// The browser blurs these times.
		commits.push([began - 1, course.performance.now() + 1]);
		return isDone;
	};
}

/** @param {unknown} answer */
function insistOn(answer) {
	if (`${answer}` !== "true") throw new Error("The course refused a call.");
}

/** As HH:MM:SS. */
function timeSinceOpening() {
	const seconds = Math.floor(performance.now() / 1000);
	const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
	return parts.map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");
}

/** @typedef {ReturnType<typeof openSession>} Session */

/**
 * Throws unless the course can be read: a record that was not read must not be written over.
 * @param {Course} course
 */
export function openSession(course) {
	const api = course.API;
	const peek = (/** @type {string} */ key) => `${api.LMSGetValue(`cmi.${key}`) ?? ""}`;
	// After a reload, a page that is refused a new session can go on with the old one, unless that was finished.
	// Some courses would still answer "true" to every call, but none need keep what it is then told.
	const isNew = `${api.LMSInitialize("")}` === "true";
	insistOn(isNew || !api.snakesHasFinished);
	api.snakesHasFinished = false;
	const status = peek("core.lesson_status");
	const record = peek("suspend_data");
	insistOn(!Number(api.LMSGetLastError?.()) && (isNew || status !== ""));
	const watched = watchRequests(course);
	return {
		status,
		/** The status while there is more to do. */
		unfinished: status === "failed" ? status : "incomplete",
		record,
		grade: Number.parseFloat(peek("core.score.raw")),
		passMark: Number.parseFloat(status === "failed" ? peek("student_data.mastery_score") : ""),
		counts: !/review|browse/.test(peek("core.lesson_mode")) && peek("core.credit") !== "no-credit",
		peek,
		/** @type {(key: string, value: string | number) => boolean} */
		set: (key, value) => `${api.LMSSetValue(`cmi.${key}`, `${value}`)}` === "true",
		commit() {
			this.set("core.session_time", timeSinceOpening());
			return watched(() => `${api.LMSCommit("")}` === "true");
		},
		finish() {
			api.snakesHasFinished = `${api.LMSFinish("")}` === "true";
		},
	};
}

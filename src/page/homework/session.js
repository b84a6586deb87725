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

export const findCourse = () => findApi(window) ?? findApi(window.opener) ?? findApi(window.top?.opener ?? null);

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
 * @param {Api} api
 */
export function openSession(api) {
	const peek = (/** @type {string} */ key) => `${api.LMSGetValue(`cmi.${key}`) ?? ""}`;
	// After a reload, a page that is refused a new session can go on with the old one, unless that was finished.
	// Some courses would still answer "true" to every call, but none need keep what it is then told.
	const isNew = `${api.LMSInitialize("")}` === "true";
	insistOn(isNew || !api.snakesHasFinished);
	api.snakesHasFinished = false;
	const status = peek("core.lesson_status");
	const record = peek("suspend_data");
	insistOn(!Number(api.LMSGetLastError?.()) && (isNew || status !== ""));
	return {
		status,
		record,
		grade: Number.parseFloat(peek("core.score.raw")),
		passMark: Number.parseFloat(status === "failed" ? peek("student_data.mastery_score") : ""),
		counts: !/review|browse/.test(peek("core.lesson_mode")) && peek("core.credit") !== "no-credit",
		peek,
		/** For what a course need not keep. @type {(key: string, value: string | number) => boolean} */
		offer: (key, value) => `${api.LMSSetValue(`cmi.${key}`, `${value}`)}` === "true",
		/** @type {(key: string, value: string | number) => void} */
		write: (key, value) => insistOn(api.LMSSetValue(`cmi.${key}`, `${value}`)),
		commit() {
			this.offer("core.session_time", timeSinceOpening());
			insistOn(api.LMSCommit(""));
		},
		finish() {
			api.snakesHasFinished = `${api.LMSFinish("")}` === "true";
		},
	};
}

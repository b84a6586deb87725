// Who the pupil is, and what this browser keeps of her attempt. The course gives each pupil only her own record, and the
// token in that record is the key to all that is kept here. So nothing of hers reaches the next pupil at the computer.
import { reloadStates } from "../player/links.js";
import { findCourse, openSession } from "./session.js";

/**
 * @typedef {object} Copy Her work, as this browser last knew it.
 * @property {string} token
 * @property {string} path Of the page, in the course.
 * @property {string} record
 * @property {unknown} [details] What the course's record has no room for.
 * @property {boolean} [isInDoubt] Whether the course may lack some of it.
 */

/** @type {{ session: import("./session.js").Session, id: string, record: string, copy: Copy } | undefined} */
export let visit;

const copiesKey = (/** @type {string} */ id) => `snakes-course-${encodeURIComponent(id)}/`;

/** It names this pupil's attempt, or is empty while there is no course. */
export const attemptKey = () => (visit ? copiesKey(visit.id) + visit.copy.token : "");

/**
 * @param {string} id
 * @returns {Copy[]}
 */
function copiesOf(id) {
	try {
		const keys = Object.keys(localStorage).filter((key) => key.slice(0, -4) === copiesKey(id));
		return keys.map((key) => JSON.parse(localStorage[key]));
	} catch {
		return [];
	}
}

/** @param {Partial<Copy>} changes */
export function keepCopy(changes) {
	if (!visit?.session.counts) return;
	Object.assign(visit.copy, changes);
	try {
		localStorage.setItem(attemptKey(), JSON.stringify(visit.copy));
	} catch {
		// Then the course is the only place, and the page says when that fails.
	}
}

const newToken = () => (36 ** 4 + crypto.getRandomValues(new Uint32Array(1))[0]).toString(36).slice(-4);

/** Opens the visit if it can, and otherwise leaves that for another try. */
export function connect() {
	try {
		const course = visit ? undefined : findCourse();
		if (!course) return;
		const session = openSession(course);
		const id = session.peek("core.student_id");
		const [, record = session.record, token] = session.record.match(/^(.*)[~!](\w{4})$/) ?? [];
		const path = location.pathname;
		const copies = copiesOf(id);
		// A record with no token is a new attempt, unless this browser knows that its first report may not have arrived.
		const undelivered = id ? copies.find((copy) => copy.isInDoubt && copy.path === path) : undefined;
		const copy = token ? copies.find((copy) => copy.token === token) : undelivered;
		visit = { session, id, record, copy: { token: token ?? newToken(), record: "", ...copy, path } };
	} catch {
		// The report says that the course cannot be reached.
	}
}

connect();

// A browser's history outlives a change of pupil.
if (history.state && history.state.attempt !== attemptKey())
	history.replaceState(null, "", location.href.split("#")[0]);
reloadStates.push(() => ({ attempt: attemptKey() }));

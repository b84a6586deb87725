// Gets values to the course's server, through any outage.
//
// Moodle sends only the values that have changed since its last commit, and counts them as sent whether or not they
// arrive. The one way to send a value again is to commit another in its place, and then the true one.

/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string | number} value
 * @property {string | number} [decoy] Another value, which does no harm if it stays.
 * @property {boolean} [isNeeded] Whether the work is unsaved without it. A course need not keep the others.
 */

/**
 * What this visit has set, by key.
 * @type {Map<string, Field>}
 */
const delivered = new Map();

/** @param {Field} field */
export const isUndelivered = ({ key, value }) => delivered.get(key)?.value !== value;

/**
 * @param {Session} session
 * @param {Field[]} fields
 * @param {boolean} isAgain whether to send all of them, and not only those that have changed
 * @returns {boolean} whether the course says that it has them
 */
export function deliver(session, fields, isAgain) {
	for (const { key, value, decoy = value } of isAgain ? fields : []) {
		if (decoy !== value || !delivered.has(key)) session.set(key, decoy);
	}
	if (isAgain) session.commit();
	let areSet = true;
	for (const field of isAgain ? fields : fields.filter(isUndelivered)) {
		if (session.set(field.key, field.value) || !field.isNeeded) delivered.set(field.key, field);
		else areSet = false;
	}
	return session.commit() && areSet;
}

// What a course keeps of a learner from one visit to the next, as the text of `cmi.suspend_data`.
import { data } from "../page.js";

/** @import { Scenario } from "../types.js" */

/**
 * @typedef {object} Progress
 * @property {Scenario} scenario
 * @property {boolean} isPlayed Whether it was ever rolled to its end.
 * @property {number} best The most first guesses right in one visit.
 */

/**
 * A long id is shortened, so that 100 scenarios fit the 4,096 characters that a course keeps.
 * @param {Scenario} scenario
 */
function keyOf({ id }) {
	const hash = [...id].reduce((sum, letter) => (sum * 37 + letter.charCodeAt(0)) % 2147483647, 0);
	return id.length <= 28 ? id : `${id.slice(0, 20)}_${hash.toString(36)}`;
}

/**
 * Reads `main:1:6;exact:0:0`. Version 0.1 wrote only a digit for each scenario, in their order.
 * @param {string} record
 * @returns {Progress[]}
 */
export function readRecord(record) {
	const entries = record.split(";").map((entry) => entry.split(":"));
	return data.scenarios.map((scenario, index) => {
		const entry = /^[01]+$/.test(record) ? ["", record[index]] : entries.find(([key]) => key === keyOf(scenario));
		const { length } = scenario.moves;
		return { scenario, isPlayed: length === 0 || entry?.[1] === "1", best: Math.min(Number(entry?.[2]) || 0, length) };
	});
}

/** @param {Progress[]} progress */
export function writeRecord(progress) {
	return progress.map(({ scenario, isPlayed, best }) => `${keyOf(scenario)}:${Number(isPlayed)}:${best}`).join(";");
}

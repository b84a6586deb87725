// The work of playing every scenario to its end.
import { scenarioOfRelease1 } from "../earlier/course-records.js";
import { play, views } from "../player/cursor.js";
import { $, data, fill, words } from "../player/page.js";
import { assign, report } from "./report.js";

/** @import { Scenario } from "../player/types.js" */

/** `best` is the most first guesses right in one visit. */
export const progress = data.scenarios.map((scenario) => ({ scenario, isPlayed: !scenario.moves.length, best: 0 }));

const buttonOf = (/** @type {Scenario} */ { id }) => $(`[data-scenario="${id}"]`);

/**
 * A long id is shortened, so that 100 scenarios fit the record.
 * @param {Scenario} scenario
 */
function keyOf({ id }) {
	const hash = [...id].reduce((sum, letter) => (sum * 37 + letter.charCodeAt(0)) % 2147483647, 0);
	return id.length <= 28 ? id : `${id.slice(0, 20)}_${hash.toString(36)}`;
}

/**
 * Reads `main:1:6;exact:0:0`.
 * @param {string} record
 */
function recallScenarios(record) {
	const entries = record.split(";").map((entry) => entry.split(":"));
	for (const [index, now] of progress.entries()) {
		const kept = scenarioOfRelease1(record, index) ?? entries.find(([key]) => key === keyOf(now.scenario));
		now.isPlayed ||= kept?.[1] === "1";
		now.best = Math.max(now.best, Math.min(Number(kept?.[2]) || 0, now.scenario.moves.length));
	}
}

function scenariosLeft() {
	const left = progress.filter(({ isPlayed }) => !isPlayed);
	if (left.length === 0) return "";
	const name = $("b", buttonOf(left[0].scenario)).textContent;
	return fill(words.scenariosLeft, { left: left.length, all: progress.length, name });
}

/** @param {() => number | undefined} grade */
export function assignScenarios(grade) {
	const record = () =>
		progress.map(({ scenario, isPlayed, best }) => `${keyOf(scenario)}:${+isPlayed}:${best}`).join(";");
	const recall = (/** @type {string[]} */ records) => records.map(recallScenarios);
	assign({ recall, record, grade, left: scenariosLeft });

	views.push(({ cause }) => {
		const current = progress.find(({ scenario }) => scenario.id === play.id);
		const hasEnded = Boolean(current) && cause === "roll" && play.step === play.moves.length;
		if (current && hasEnded) current.isPlayed = true;
		report(hasEnded);
		for (const { scenario, isPlayed } of progress) buttonOf(scenario).classList.toggle("played", isPlayed);
	});
}

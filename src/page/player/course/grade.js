// With practice, the grade is the first guesses right, out of all the scenarios' moves.
import { countMarks } from "../practice.js";
import { grading } from "./scorm.js";

grading.gradeOf = (progress) => {
	let [right, moves] = [0, 0];
	for (const entry of progress) {
		entry.best = Math.max(entry.best, countMarks("r", [entry.scenario]));
		right += entry.best;
		moves += entry.scenario.moves.length;
	}
	// Only a faultless record rounds to 100.
	return right === moves ? 100 : Math.min(Math.round((100 * right) / moves), 99);
};

// With practice, the grade is the first guesses right, out of all the scenarios' moves.

import { gradeOf } from "../homework/grade.js";
import { countMarks, markLocks } from "../practice/practice.js";
import { visit } from "./pupil.js";
import { assignScenarios, progress } from "./scenarios.js";

assignScenarios(() => {
	let [right, moves] = [0, 0];
	for (const entry of progress) {
		entry.best = Math.max(entry.best, countMarks("r", [entry.scenario]));
		right += entry.best;
		moves += entry.scenario.moves.length;
	}
	// Merely opening the page earns no grade, not even 0.
	return right + countMarks("w") + countMarks("s") > 0 ? gradeOf(right, moves) : undefined;
});
markLocks.push(() => Boolean(visit));

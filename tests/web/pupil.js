// A small quiz in a package, a pupil who answers it, and what her teacher's report then shows.
import { unpack } from "./course.js";
import { write } from "./support.js";

export const sum = (number) => ({ text: `What is ${number} + 1?`, answer: `${number + 1}` });
export const BEE = { text: "Qué animal hace miel?", answer: "La abeja", choices: ["La abeja", "La hormiga"] };

export function unpackQuiz(questions, board = {}) {
	const file = {
		players: ["Ana", "Ben", "Cy", "Di"],
		board: { rows: 2, columns: 5, ladders: {}, snakes: {}, ...board },
	};
	write("quiz.json", JSON.stringify({ ...file, rules: { overshoot: "win" }, questions }));
	unpack("quiz.json");
}

/** `respond` answers the open question, and `turn` first rolls a 1. Both give its text. `isRight` is asked about that. */
const PUPIL = `scriptDie(() => 0);
	const respond = (isRight = () => true) => {
		const text = one("#prompt").textContent;
		const choice = all("[data-choice]").find((button) => button.textContent.includes("abeja") === isRight(text));
		if (choice) choice.click();
		else {
			one("#typed").value = isRight(text) ? Number(text.match(/\\d+/)) + 1 : "-5";
			one("#check").click();
		}
		return text;
	};
	const turn = (isRight) => { rollTimes(1); return respond(isRight); };`;
export const pupil = (lms, steps) => lms.play(PUPIL + steps);

export async function interactions(lms) {
	const rows = [];
	for (const [key, value] of Object.entries(await lms.kept())) {
		const [, index, field] = key.match(/^cmi\.interactions\.(\d+)\.(id|result|student_response)$/) ?? [];
		if (field) rows[index] = { ...rows[index], [field]: value };
	}
	return rows;
}

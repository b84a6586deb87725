// Texts with formulas. The page holds the markup of each, in the order of the data.
import { copy, data, fromTemplate } from "../player/page.js";
import { formulaFinders } from "./deck.js";

const drawings = fromTemplate("#formulas").children;
const formulas = new Map(data.quiz.formulas.map(([text, plain], index) => [text, { plain, drawing: drawings[index] }]));

formulaFinders.push((text) => {
	const found = formulas.get(text);
	return found && { plain: found.plain, draw: () => copy(found.drawing) };
});

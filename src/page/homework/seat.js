// In a course, a game with questions is one pupil's: she plays under her own name, alone or against the computer.
import { newGame, openWith, seatPlans } from "../live/game.js";
import { $, data, every, words } from "../player/page.js";
import { visit } from "./pupil.js";

document.body.classList.add("homework");

/** A course writes "Rossi, Mia". */
const givenName = visit?.session.peek("core.student_name").split(",").at(-1)?.trim() ?? "";
const usualNames = [[...givenName].slice(0, 40).join("") || words.pupil, words.rival];

seatPlans.push((names, computers) => {
	const areUsual = names === data.names;
	return [(areUsual ? usualNames : names).slice(0, areUsual && computers.length === 0 ? 1 : 2), [1]];
});
openWith(newGame(data.names, []));

const [aloneOption, rivalOption, ...otherOptions] = every("option", $("#count"));
Object.assign(aloneOption, { value: 1, text: words.alone });
Object.assign(rivalOption, { value: 2, text: words.againstComputer });
for (const option of otherOptions) option.remove();
for (const box of every(".seat label")) box.hidden = true;
for (const [seat, name] of usualNames.entries()) every(".seat > input")[seat].setAttribute("placeholder", name);

// Homework is one pupil's: she plays under her own name, alone or against the computer.
import { newGame, openWith, seatPlans } from "../live/game.js";
import { $, data, every, words } from "../player/page.js";

document.body.classList.add("homework");

let usualNames = [words.pupil, words.rival];

seatPlans.push((names, computers) => {
	const areUsual = names === data.names;
	return [(areUsual ? usualNames : names).slice(0, areUsual && computers.length === 0 ? 1 : 2), [1]];
});

/**
 * Gives her a new game.
 * @param {string} name
 */
export function seatPupil(name) {
	const own = [...name].slice(0, 40).join("") || words.pupil;
	usualNames = [own, own === words.rival ? words.pupil : words.rival];
	for (const [seat, usual] of usualNames.entries()) every(".seat > input")[seat].setAttribute("placeholder", usual);
	return openWith(newGame(data.names, []));
}

seatPupil("");

const [aloneOption, rivalOption, ...otherOptions] = every("option", $("#count"));
Object.assign(aloneOption, { value: 1, text: words.alone });
Object.assign(rivalOption, { value: 2, text: words.againstComputer });
for (const option of otherOptions) option.remove();
for (const box of every(".seat label")) box.hidden = true;

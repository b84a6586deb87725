// In a course, a game with questions is one pupil's: she plays alone or against the computer, and never judges herself.
import { newGame, openWith, seatPlans } from "../live/game.js";
import { $, data, every, words } from "../player/page.js";

document.body.classList.add("homework");

seatPlans.push((names, computers) => {
	const hasChosen = names !== data.names || computers.length > 0;
	return [names.slice(0, hasChosen ? 2 : 1), [1]];
});
openWith(newGame(data.names, []));

const [aloneOption, rivalOption, ...otherOptions] = every("option", $("#count"));
Object.assign(aloneOption, { value: 1, text: words.alone });
Object.assign(rivalOption, { value: 2, text: words.againstComputer });
for (const option of otherOptions) option.remove();
for (const box of every(".seat label")) box.hidden = true;

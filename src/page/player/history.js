// The table of moves. Choosing a row shows its move again, and changes no state.
import { now, sentence, tell, views } from "./cursor.js";
import { animate, jumpTo } from "./motion.js";
import { $, data, fill, say, words } from "./page.js";

/** @type {HTMLTableSectionElement} */
const log = $("#history tbody");
/** @type {HTMLTableRowElement | undefined} */
let chosen;

function addRow() {
	const move = now.play.moves[log.rows.length];
	const { tentative, connection } = data.deeds[move.deed];
	const cells = {
		actor: "{actor}",
		from: "{from}",
		roll: data.closes[move.close].roll,
		tentative,
		connection,
		to: "{to}",
	};
	const row = log.insertRow();
	const button = row.insertCell().appendChild(document.createElement("button"));
	const number = log.rows.length;
	Object.assign(button, { textContent: number, tabIndex: -1, ariaLabel: fill(words.replayButton, { move: number }) });
	for (const [field, template] of Object.entries(cells)) {
		const cell = row.insertCell();
		cell.dataset.field = field;
		cell.textContent = tell(template, move);
	}
}

/**
 * Only the chosen row is a tab stop, however long the game.
 * @param {number} step
 */
function choose(step) {
	for (const row of [chosen, log.rows[step - 1]]) {
		if (!row) continue;
		const isChosen = row === log.rows[step - 1];
		row.ariaCurrent = isChosen ? "true" : null;
		$("button", row).tabIndex = isChosen ? 0 : -1;
	}
	chosen = log.rows[step - 1];
}

/** @param {Element | null | undefined} row */
function replay(row) {
	if (!(row instanceof HTMLTableRowElement)) return;
	const step = row.sectionRowIndex + 1;
	choose(step);
	$("button", row).focus();
	jumpTo(step - 1);
	animate(step);
	say(fill(words.replay, { move: step, sentence: sentence(step) }));
}

log.onclick = (event) => replay(/** @type {Element} */ (event.target).closest("tr"));
log.onkeydown = (event) => {
	const rows = new Map([
		["ArrowUp", chosen?.previousElementSibling],
		["ArrowDown", chosen?.nextElementSibling],
	]);
	if (rows.has(event.key)) event.preventDefault();
	replay(rows.get(event.key));
};

views.push(({ cause }) => {
	if (cause === "open") log.replaceChildren();
	while (log.rows.length > now.step) log.deleteRow(-1);
	while (log.rows.length < now.step) addRow();
	choose(now.step);
	// The log runs bottom up, so 0 is its newest row.
	requestAnimationFrame(() => $(".log").scroll(0, 0));
});

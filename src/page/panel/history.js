// The table of moves. Choosing a row moves the cursor to it.
import { look, play, slotsOf, views } from "../player/cursor.js";
import { $, data, fill, keepInView, markCurrent, refill, words } from "../player/page.js";

/** @type {HTMLTableSectionElement} */
const log = $("#history tbody");
/** @type {HTMLTableRowElement | undefined} */
let chosen;

function addRow() {
	const move = play.moves[log.rows.length];
	const { tentative, connection, kind } = data.tellings[move.telling];
	const slots = slotsOf(move);
	const cells = { actor: "", from: "", roll: data.turnWords[move.turn].roll, tentative, connection, to: "" };
	const row = log.insertRow();
	const button = row.insertCell().appendChild(document.createElement("button"));
	Object.assign(button, { textContent: log.rows.length, tabIndex: -1 });
	button.setAttribute("aria-label", fill(words.row, { move: log.rows.length }));
	for (const [field, template] of Object.entries(cells)) {
		const value = field === "connection" ? kind : `${slots[field] ?? ""}`;
		const cell = row.insertCell();
		Object.assign(cell.dataset, { field, value });
		const holder = field === "actor" ? cell.appendChild(document.createElement("bdi")) : cell;
		holder.textContent = template ? fill(template, slots) : value;
	}
}

/** @param {Element | null | undefined} row */
function chooseRow(row) {
	if (!(row instanceof HTMLTableRowElement)) return;
	look(row.sectionRowIndex + 1);
	$("button", row).focus({ preventScroll: true });
}

log.onclick = (event) => {
	chooseRow(/** @type {Element} */ (event.target).closest("tr"));
	// On a phone the board is far above. Only this page scrolls, never its host.
	if ($(".stage").getBoundingClientRect().top < 0) scrollTo(0, 0);
};
log.onkeydown = (event) => {
	if (!/^Arrow(Up|Down)$/.test(event.key)) return;
	event.preventDefault();
	chooseRow(log.rows[event.key === "ArrowUp" ? play.step - 2 : play.step]);
};

$("#now").onclick = () => {
	look(play.rows);
	$("#roll").focus({ preventScroll: true });
};

views.push(({ cause }) => {
	const hadFocus = log.contains(document.activeElement);
	if (cause === "open") refill(log);
	// A move has no row until it is whole.
	const rows = play.rows - Number(Boolean(play.moves[play.rows - 1]?.isOpen));
	while (log.rows.length > rows) log.deleteRow(-1);
	while (log.rows.length < rows) addRow();
	// Only one row is a tab stop, however long the game.
	const stop = log.rows[Math.max(Math.min(play.step, rows) - 1, 0)];
	for (const row of [chosen, stop]) {
		if (!row) continue;
		markCurrent(row, row === log.rows[play.step - 1]);
		$("button", row).tabIndex = row === stop ? 0 : -1;
	}
	chosen = stop;
	if (hadFocus) (stop ? $("button", stop) : $("#back")).focus({ preventScroll: true });
	$(".hint").hidden = rows > 0;
	document.body.classList.toggle("looking", play.step < play.rows);
	keepInView($(".log"), stop);
});

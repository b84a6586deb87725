// Beginning from what she has: a file that is chosen or dropped, and pasted cells.
import { busyWith } from "./busy.js";
import { $, field, isField } from "./dom.js";
import { engines } from "./engine.js";
import { begin, refuse } from "./session.js";
import { arrive, startDialog } from "./start.js";
import { say } from "./words.js";

/** Enough for the engine to see that a file is too large, without holding all of a film. */
const MOST_BYTES_READ = 2 ** 26 + 1;

/** @param {File} file */
async function openFile(file) {
	startDialog.close();
	const read = file.slice(0, MOST_BYTES_READ).arrayBuffer();
	const bytes = await read.catch(() => undefined);
	if (!bytes) return refuse({ reasons: [say("editor-open-failed", { name: file.name })] }, { place: "board" });
	const ask = () => engines.editing.ask("open", { name: file.name }, new Uint8Array(bytes));
	await arrive(begin(ask, { place: "board" }, true));
}

/** @param {string} cells */
function openCells(cells) {
	const ask = () => engines.editing.ask("open", {}, new TextEncoder().encode(cells));
	return arrive(begin(ask, { place: startDialog.open ? "paste" : "board" }, false));
}

$("#choose-file").onclick = () => $("#open").click();
$("#read-cells").onclick = () => openCells(field("#cells").value);

$("#open").onchange = () => {
	const file = field("#open").files?.[0];
	// Otherwise the same file, once mended, could not be chosen again.
	field("#open").value = "";
	if (file) busyWith(openFile(file));
};

addEventListener("paste", ({ target, clipboardData }) => {
	const [cells, file] = [clipboardData?.getData("text/plain"), clipboardData?.files[0]];
	if (isField(target) || $("#editor").hidden) return;
	if (cells) openCells(cells);
	else if (file) busyWith(openFile(file));
});

addEventListener("dragover", (event) => {
	if (!event.dataTransfer?.types.includes("Files")) return;
	event.preventDefault();
	$("#drop").hidden = false;
});

addEventListener("dragleave", ({ relatedTarget }) => {
	if (!relatedTarget) $("#drop").hidden = true;
});

addEventListener("drop", (event) => {
	const file = event.dataTransfer?.files[0];
	$("#drop").hidden = true;
	if (!file) return;
	event.preventDefault();
	busyWith(openFile(file));
});

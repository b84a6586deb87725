// What she brings: a file that is chosen or dropped, and text that is pasted.
import { busyWith } from "./busy.js";
import { choice } from "./choice.js";
import { $, field, isField } from "./dom.js";
import { offer } from "./import.js";
import { refuse } from "./session.js";
import { startDialog } from "./start.js";
import { say } from "./words.js";

/** Enough for the engine to see that a file is too large, without holding all of a film. */
const MOST_BYTES_READ = 2 ** 26 + 1;

/** @param {File} file */
async function openFile(file) {
	startDialog.close();
	const read = file.slice(0, MOST_BYTES_READ).arrayBuffer();
	const bytes = await read.catch(() => undefined);
	if (!bytes) return refuse({ reasons: [say("editor-open-failed", { name: file.name })] }, { place: "board" });
	await offer({ bytes: new Uint8Array(bytes), name: file.name, use: "open" });
}

/**
 * @param {string} text
 * @param {number} [square]
 */
function openText(text, square) {
	// Among her questions, she means more of them.
	const shape = $("#deck").hidden || startDialog.open ? undefined : "questions";
	const place = shape ? { shape } : { square };
	busyWith(offer({ bytes: new TextEncoder().encode(text), ...place, use: shape || square ? "add" : "open" }));
}

/**
 * One line takes the place of the square's words, as typing does.
 * @param {string} text
 * @param {number} square
 */
function pasteOn(text, square) {
	const line = text.trim();
	if (/[\t\r\n]|^\{.*\}$/.test(line)) return openText(text, square);
	const words = field("#text");
	words.focus();
	words.value = line;
	words.dispatchEvent(new Event("input", { bubbles: true }));
}

$("#choose-file").onclick = () => $("#open").click();
$("#read-cells").onclick = () => openText(field("#cells").value);

$("#open").onchange = () => {
	const file = field("#open").files?.[0];
	// Otherwise the same file, once mended, could not be chosen again.
	field("#open").value = "";
	if (file) busyWith(openFile(file));
};

addEventListener("paste", (event) => {
	const [text, file] = [event.clipboardData?.getData("text/plain"), event.clipboardData?.files[0]];
	if (isField(event.target) || $("#editor").hidden) return;
	// The text would follow the focus into a field, and be there twice.
	event.preventDefault();
	const square = document.querySelector("dialog[open]") ? undefined : choice.square;
	if (text?.trim()) square ? pasteOn(text, square) : openText(text);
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

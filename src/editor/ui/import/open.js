// Files and pictures that are chosen, dropped or pasted, and text that is pasted.
/** @import { Holder } from "../engine/api.js" */

import { resultsIn } from "../../../page/homework/result.js";
import { busyWith } from "../base/busy.js";
import { $, field, isField, showText } from "../base/dom.js";
import { say } from "../base/i18n.js";
import { mark, squareOf } from "../board/board.js";
import { addPictures, holderAt } from "../pictures/pictures.js";
import { isPicture } from "../pictures/shrink.js";
import { resultsDialog, takeFiles, takeText } from "../results/results.js";
import { choice } from "../session/selection.js";
import { refuse } from "../session/session.js";
import { startDialog } from "../start/start.js";
import { offer } from "./import.js";

/** Enough for the engine to see that a file is too large, without holding all of a film. */
const MOST_BYTES_READ = 2 ** 26 + 1;
const NAMES_PICTURES = /\.(json[c5]?|[ct]sv|xlsx|ods|xml|gift|md|txt|html?)$/i;
const DROP_HINTS = { square: "editor-drop-squares", card: "editor-drop-cards", logo: "editor-logo-add" };

/**
 * @param {File} file
 * @param {File[]} beside
 */
async function openFile(file, beside) {
	if (await takeFiles(beside.filter((other) => !isPicture(other)))) return;
	startDialog.close();
	const read = file.slice(0, MOST_BYTES_READ).arrayBuffer();
	const bytes = await read.catch(() => undefined);
	if (!bytes) return refuse({ reasons: [say("editor-open-failed", { name: file.name })] }, { place: "board" });
	await offer({ bytes: new Uint8Array(bytes), name: file.name, beside, use: "open" });
}

/**
 * @param {string} text
 * @param {number} [square]
 * @param {() => void} [pasteAsOne]
 */
function openText(text, square, pasteAsOne) {
	if (resultsDialog.open || resultsIn(text).length > 0) return takeText(text);
	// Text that is pasted in the list of questions is taken for more questions.
	const shape = $("#deck").hidden || startDialog.open ? undefined : "questions";
	const place = shape ? { shape } : { square };
	const use = shape || square ? "add" : "open";
	busyWith(offer({ bytes: new TextEncoder().encode(text), ...place, use, pasteAsOne }));
}

/**
 * Whether a text that is pasted in this field is more than one card's or one square's.
 * @param {HTMLInputElement} target
 * @param {string} text
 */
function isMoreThanOne(target, text) {
	if (!target.matches("#deck *, #text, #answer")) return false;
	// These hold one answer on each line.
	const marks = target.matches("#wrong-choices, #also, #also-backwards") ? /\t|\?\s*[\r\n]|؟\s*[\r\n]/ : /[\t\r\n]/;
	return marks.test(text.trim());
}

/**
 * A poem has several lines too, so the preview offers to paste it after all.
 * @param {HTMLInputElement} target
 * @param {string} text
 */
function pasteIn(target, text) {
	const [start, end] = [target.selectionStart ?? 0, target.selectionEnd ?? 0];
	const pasteAsOne = () => {
		target.focus();
		target.setRangeText(text.trim(), start, end, "end");
		target.dispatchEvent(new Event("input", { bubbles: true }));
	};
	openText(text, choice.square, target.matches("textarea") ? pasteAsOne : undefined);
}

/**
 * One line takes the place of the square's words, as typing does.
 * @param {string} text
 * @param {number} square
 */
function pasteOn(text, square) {
	const line = text.trim();
	if (/[\t\r\n]|^\{.*\}$/.test(line) || resultsIn(line).length > 0) return openText(text, square);
	const words = field("#text");
	words.focus();
	words.value = line;
	words.dispatchEvent(new Event("input", { bubbles: true }));
}

$("#choose-file").onclick = () => $("#open").click();
$("#read-cells").onclick = () => openText(field("#cells").value);

$("#open").onchange = () => {
	const files = [...(field("#open").files ?? [])];
	// Otherwise the same file, once mended, could not be chosen again.
	field("#open").value = "";
	if (files.length === 0) return;
	if (files.every(({ type }) => type.startsWith("image/"))) receive(files, holderAt(null));
	else busyWith(openFile(files.find((file) => !isPicture(file)) ?? files[0], files));
};

/**
 * Pictures go on the board, unless they come with a game file or a sheet, which may name them.
 * @param {File[]} files
 * @param {Holder} holder
 */
function receive(files, holder) {
	if (resultsDialog.open) return busyWith(takeFiles(files));
	const game = files.some(isPicture) ? files.find(({ name }) => NAMES_PICTURES.test(name)) : files[0];
	if (game) return busyWith(openFile(game, files));
	for (const dialog of document.querySelectorAll("dialog")) dialog.close();
	addPictures(files, holder);
}

/**
 * Copied cells come with a picture of themselves, and a copied picture may come with its name or its address.
 * @param {string} text
 * @param {File[]} files
 */
function isOnlyALabel(text, files) {
	const isLabel = (/** @type {string} */ line) =>
		/^$|^(https?|file|data|blob):\S+$/.test(line) || files.some(({ name }) => line.endsWith(name));
	return text.split(/[\r\n]/).every((line) => isLabel(line.trim()));
}

addEventListener("paste", (event) => {
	const [text, files] = [event.clipboardData?.getData("text/plain") ?? "", [...(event.clipboardData?.files ?? [])]];
	const isOfFiles = files.length > 0 && isOnlyALabel(text, files);
	const inField = isField(event.target) && !(isOfFiles && files.some(isPicture));
	const target = /** @type {HTMLInputElement} */ (event.target);
	if ($("#editor").hidden || (inField && !isMoreThanOne(target, text))) return;
	// The text would follow the focus into a field, and be there twice.
	event.preventDefault();
	const square = document.querySelector("dialog[open]") ? undefined : choice.square;
	if (inField) pasteIn(target, text);
	else if (isOfFiles) receive(files, holderAt(event.target));
	else if (text.trim()) square ? pasteOn(text, square) : openText(text);
});

/**
 * @param {DragEvent} event
 * @returns {Holder}
 */
function holderUnder({ target }) {
	const square = squareOf(target);
	return square ? { on: "square", at: square } : holderAt(target);
}

function endDrop() {
	$("#drop").hidden = true;
	mark("#target");
}

addEventListener("dragover", (event) => {
	if (!event.dataTransfer?.types.includes("Files")) return;
	event.preventDefault();
	const arePictures = [...event.dataTransfer.items].some(({ type }) => type.startsWith("image/"));
	const holder = holderUnder(event);
	showText($("#drop"), say(arePictures ? DROP_HINTS[holder.on] : "editor-drop"));
	$("#drop").classList.toggle("pictures", arePictures);
	$("#drop").hidden = false;
	mark("#target", arePictures && holder.on === "square" ? holder.at : undefined);
});

addEventListener("dragleave", ({ relatedTarget }) => {
	if (!relatedTarget) endDrop();
});

addEventListener("drop", (event) => {
	const files = [...(event.dataTransfer?.files ?? [])];
	endDrop();
	if (files.length === 0) return;
	event.preventDefault();
	if (!$("#editor").hidden) receive(files, holderUnder(event));
});

// Saving, as each kind of file.
/** @import { Origin } from "../session/session.js" */

import { busyWith } from "../base/busy.js";
import { $, all, element } from "../base/dom.js";
import { say } from "../base/i18n.js";
import { notify, whileWorking } from "../base/notices.js";
import { standInsOf, withPictures } from "../base/stand-ins.js";
import { engines } from "../engine/engine.js";
import { afterActions, dismissRefusal, refuse, session, showViews } from "../session/session.js";
import { exported } from "./files.js";
import { pngOf } from "./png.js";

/** The files that can be opened again. */
const WHOLE_COPIES = ["page", "homework", "game"];

/**
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} content
 */
export function download(name, type, content) {
	const href = URL.createObjectURL(new Blob([content], { type }));
	Object.assign(element("a"), { href, download: name }).click();
	setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} game
 * @param {string} kind
 */
async function made(game, kind) {
	const reply = await exported(engines.saving, game, kind === "png" ? "svg" : kind);
	if (kind !== "png" || "refusal" in reply) return reply;
	return pngOf(reply.file, standInsOf(game).length > 0).then(
		(file) => ({ ...reply, file, name: reply.name.replace(/svg$/, "png"), mediaType: file.type }),
		() => ({ refusal: { reasons: [say("editor-failed")] } }),
	);
}

/**
 * The game file needs no engine, so there is always something to save.
 * @param {{ game: string, fileName: string }} view
 */
export function saveGameFile({ game, fileName }) {
	download(fileName, "application/json", withPictures(game));
	session.saved.add(game);
}

/**
 * @param {string} kind
 * @param {Origin} origin
 */
async function save(kind, origin) {
	const view = await afterActions();
	if (!view) return;
	const reply = kind === "game" ? undefined : await whileWorking(engines.saving, made(view.game, kind));
	if (!reply) {
		saveGameFile(view);
		notify([say("editor-saved-whole", { name: view.fileName })]);
	} else if (!("refusal" in reply)) {
		download(reply.name, reply.mediaType, reply.file);
		if (WHOLE_COPIES.includes(kind)) session.saved.add(view.game);
		notify([
			say(WHOLE_COPIES.includes(kind) ? "editor-saved-whole" : "editor-saved", { name: reply.name }),
			...reply.notes,
		]);
	} else {
		if (kind === "page") saveGameFile(view);
		refuse(reply.refusal, origin);
		if (kind === "page") notify([say("editor-saved-instead", { name: view.fileName })]);
		return;
	}
	// A refusal elsewhere says what is not in the file.
	if (session.refusal?.place === origin.place) dismissRefusal();
	showViews();
}

$("#save").onclick = () => busyWith(save("page", { place: "board" }));
for (const button of all("[data-export]")) {
	button.onclick = () => busyWith(save(button.dataset.export ?? "", { place: "share" }));
}

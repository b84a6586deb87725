// Passing a game on without a download: as a link to play, and by the device's own Share.
/** @import { View } from "../engine/types.js" */
/** @import { Origin } from "../session/session.js" */

import { busyWith } from "../base/busy.js";
import { $, element, field } from "../base/dom.js";
import { say, vocabulary } from "../base/i18n.js";
import { notify, whileWorking } from "../base/notices.js";
import { weightOf, withPictures } from "../base/stand-ins.js";
import { engines } from "../engine/engine.js";
import { afterActions, refuse, session } from "../session/session.js";
import { fragmentOf } from "../storage/formats.js";
import { exported } from "./files.js";

/** @typedef {"page" | "homework"} Kind */

/** In characters. Some chat programs and address fields take no more. */
const LONGEST_FOR_A_MESSAGE = 2000;
/** Firefox opens no longer address. */
const LONGEST_FOR_A_BROWSER = 1_000_000;

const isOnline = /^https?:$/.test(location.protocol) && !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
const sharesFiles = navigator.canShare?.({ files: [new File([" "], "game.html", { type: "text/html" })] }) ?? false;
const sharesLinks = isOnline && "share" in navigator;

/** What the link on show was made of, and in which words. */
let linked = "";

/**
 * The game in hand with its page, if it has one that can be played.
 * @param {Origin} origin
 * @param {Kind} kind
 */
async function playable(origin, kind = "page") {
	const view = await afterActions();
	if (!view) return;
	const reply = await whileWorking(engines.saving, exported(engines.saving, view.game, kind));
	if (!("refusal" in reply)) return { view, page: new File([reply.file], reply.name, { type: reply.mediaType }) };
	refuse(reply.refusal, origin);
}

/**
 * Shows the link to a game, and returns it.
 * @param {View} view
 * @param {Origin} origin
 * @param {Kind} kind
 */
async function showLink({ game }, origin, kind = "page") {
	const link = location.href.split("#")[0] + (await fragmentOf(JSON.stringify(JSON.parse(withPictures(game))), kind));
	const impossible = weightOf(game) > 0 ? "editor-link-pictures" : "editor-link-impossible";
	if (link.length > LONGEST_FOR_A_BROWSER) return refuse({ reasons: [say(impossible)] }, origin);
	if (game !== session.view?.game) return;
	const length = link.length.toLocaleString(vocabulary.language);
	const warnings = [
		...(isOnline ? [] : [say("editor-link-local")]),
		...(link.length > LONGEST_FOR_A_MESSAGE ? [say("editor-link-long", { length })] : []),
	];
	linked = vocabulary.language + game;
	field("#play-link").value = link;
	$("#try-link").setAttribute("href", link);
	$("#link-warnings").replaceChildren(...warnings.map((warning) => element("p", warning, "warning")));
	$(kind === "page" ? "#make-link" : "#homework-link").after($("#made-link"));
	$("#made-link").hidden = false;
	return link;
}

/**
 * A link holds the game as it was, so one to an earlier state must not be sent for this one.
 * @param {View} view
 */
export function dropStaleLink({ game }) {
	if (vocabulary.language + game === linked) return;
	$("#made-link").hidden = true;
	field("#play-link").value = "";
}

/** @param {Kind} kind */
async function makeLink(kind) {
	const origin = { place: "share" };
	const made = await playable(origin, kind);
	if (!made || !(await showLink(made.view, origin, kind))) return;
	// What was said of an earlier save would lie over the warnings.
	notify([]);
	$("#made-link").scrollIntoView({ block: "nearest" });
	field("#play-link").select();
}

/** @param {ShareData} data */
function offer(data) {
	navigator.share(data).catch((error) => error.name === "AbortError" || notify([say("editor-send-failed")]));
}

/** A link plays on any phone, so it comes first, if it fits a message. */
async function share() {
	const origin = { place: "board" };
	const made = await playable(origin);
	if (!made) return;
	const { title } = made.view.file;
	const isForAFile = sharesFiles && weightOf(made.view.game) > LONGEST_FOR_A_MESSAGE;
	const url = sharesLinks && !isForAFile && (await showLink(made.view, origin));
	if (url && (url.length <= LONGEST_FOR_A_MESSAGE || !sharesFiles)) offer({ title, url });
	else if (sharesFiles) offer({ title, files: [made.page] });
}

$("#make-link").onclick = () => busyWith(makeLink("page"));
$("#homework-link").onclick = () => busyWith(makeLink("homework"));
$("#play-link").onfocus = () => field("#play-link").select();
$("#copy-link").onclick = () => {
	field("#play-link").select();
	notify([say(document.execCommand("copy") ? "editor-link-copied" : "editor-link-copy-yourself")]);
};
$("#send").onclick = () => busyWith(sharesFiles || sharesLinks ? share() : makeLink("page"));

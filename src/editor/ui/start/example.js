// The site's examples come to the editor in its address: `#edit=`, and then a game file in base64.
import { bytesOf } from "../base/stand-ins.js";

const EXAMPLE = "#edit=";

/** The game that the address brings, if any. It leaves the address, so that a reload shows her own changes. */
export function takeExample() {
	if (!location.hash.startsWith(EXAMPLE)) return;
	const [base64] = /^(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2,3})?/.exec(location.hash.slice(EXAMPLE.length)) ?? [""];
	history.replaceState(null, "", location.href.split("#")[0]);
	return new TextDecoder().decode(bytesOf(base64));
}

addEventListener("hashchange", () => location.hash.startsWith(EXAMPLE) && location.reload());

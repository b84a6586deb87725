// Opens what the address asks for, and only then swaps the printed tables for the controls. So they stay wherever
// the player cannot run.
import { stepByKey } from "./controls.js";
import { begin, play, views } from "./cursor.js";
import { host, keepAddress, linkKeys, readLink } from "./links.js";
import { $, after, say, words } from "./page.js";

/** @import { Play } from "./types.js" */

/**
 * @param {string} href
 * @returns {boolean} whether it is a link to a move, and not to a part of the page
 */
function followLink(href) {
	const address = href.split("#")[1];
	const isLink = Boolean(address) && !document.getElementById(address);
	const link = new URLSearchParams(isLink ? address : "");
	const known = [...link.keys()].map((key) => linkKeys.includes(key));
	const found = known.includes(true) ? readLink(link) : undefined;
	const news = isLink && (!found || known.includes(false)) ? words.badLink : "";
	if (found || !play) begin(found ?? /** @type {Play} */ (readLink(new URLSearchParams())), news);
	else if (news) say(news);
	return isLink;
}

if (followLink(host?.[2] ?? location.href)) keepAddress();
// A browser with no Web Animations stops here.
after(0, () => {});
views.push(keepAddress);
document.body.classList.add("playing");
document.body.classList.toggle("framed", parent !== window);
$("#panel").hidden = false;
addEventListener("keydown", stepByKey);
// By now a move may have rewritten the address, but the event still has the link.
addEventListener("hashchange", (event) => {
	followLink(event.newURL);
	keepAddress();
});

// Swaps the printed tables for the controls, and opens what the address asks for.
import { load, now } from "./cursor.js";
import { $, data, say, words } from "./page.js";

function followLink() {
	const address = location.hash.slice(1);
	const link = new URLSearchParams(address);
	const isLink = address && !document.getElementById(address);
	if (isLink && load(link.get("scenario") ?? "live", link)) return;
	if (isLink || !now.play) load(data.live ? "live" : data.scenarios[0].id);
	if (isLink) say(words.badLink);
}

document.body.className = "playing";
$("#panel").hidden = $(".legend").hidden = false;
followLink();
addEventListener("hashchange", followLink);

// A look at a scenario does not cost the game in progress.
import { go, load, now, views } from "../cursor.js";
import { $ } from "../page.js";

/** @type {typeof now | undefined} */
let lastSeen;

views.push(() => {
	if (now.play.extend) lastSeen = { ...now };
});

$("[data-scenario=live]").onclick = () => (lastSeen ? go("open", lastSeen.play, lastSeen.step) : load("live"));

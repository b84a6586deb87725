// Runs before the rest has arrived. The sentence that the editor cannot run stays away unless the rest fails to parse.
const unable = /** @type {HTMLElement} */ (document.getElementById("unable"));
unable.hidden = true;
addEventListener("load", () => {
	if (!unable.hasAttribute("data-parsed")) unable.hidden = false;
});

// Gives the game the whole screen, where the browser and the frame allow that.
import { $, words } from "../player/page.js";

const screenButton = $("#full-screen");

if (!document.fullscreenEnabled) screenButton.remove();

screenButton.onclick = (event) => {
	if (event.detail > 1) return;
	const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
	// A browser may still refuse, and then nothing has changed.
	change.catch(() => {});
	// The next key must play, and not undo this.
	$("#roll").focus({ preventScroll: true });
};

// Escape leaves it too, with no click.
document.addEventListener("fullscreenchange", () => {
	const isFull = document.body.classList.toggle("full-screen", Boolean(document.fullscreenElement));
	screenButton.textContent = isFull ? words.leaveFullScreen : words.fullScreen;
	scrollTo(0, 0);
});

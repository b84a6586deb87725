// When each sound is played. None is before a tap, and one press mutes them for good.
import { isCalm, whenSetOff } from "../board/motion.js";
import { attempt, store, storedAt } from "../kept/browser.js";
import { isClimb, whenWon } from "../live/moments.js";
import { play, views } from "../player/cursor.js";
import { $ } from "../player/page.js";
import { playTune } from "./tunes.js";

const SOUND_KEY = "snakes-sound";

/** @type {HTMLInputElement} */
const soundBox = $("#sound");
/** All that is playing, or is due to, passes through it. @type {GainNode | undefined} */
let loudspeaker;
let hasBeenTapped = false;

function recallSound() {
	const chosen = attempt(() => storedAt(SOUND_KEY));
	// The editor's frame for a link fills the window, so nobody would call it one.
	const isQuietPlace = (parent !== window && !window.name.startsWith("snakes-link:")) || Boolean($("#progress"));
	soundBox.checked = chosen === "on" || (chosen !== "off" && !isQuietPlace);
}

function hush() {
	if (!loudspeaker) return;
	const { context } = loudspeaker;
	loudspeaker.disconnect();
	loudspeaker = new GainNode(context);
	loudspeaker.connect(context.destination);
}

/**
 * @param {Parameters<typeof playTune>[1]} name
 * @param {number} delay in milliseconds
 */
export function sound(name, delay = 0) {
	if (!soundBox.checked || !hasBeenTapped || !play.live || !window.AudioContext) return;
	if (!loudspeaker) {
		loudspeaker = new GainNode(new AudioContext());
		loudspeaker.connect(loudspeaker.context.destination);
	}
	// A phone stops it whenever the page is put away.
	if (loudspeaker.context.state !== "running")
		/** @type {AudioContext} */ (loudspeaker.context).resume().catch(() => {});
	playTune(loudspeaker, name, delay / 1000);
}

for (const gesture of ["click", "keydown"]) {
	addEventListener(
		gesture,
		({ isTrusted }) => {
			hasBeenTapped ||= isTrusted;
		},
		true,
	);
}

soundBox.autocomplete = "off";
recallSound();
addEventListener("storage", ({ key }) => key === SOUND_KEY && recallSound());
soundBox.onchange = () => {
	attempt(() => store(SOUND_KEY, soundBox.checked ? "on" : "off"));
	hush();
	sound("step");
};

whenSetOff.push((_, cues, journey) => {
	for (const cue of journey.playbackRate === 1 ? cues : []) {
		sound(cue.kind === "step" ? "step" : isClimb(cue) ? "ladder" : "snake", cue.begins);
	}
});
whenWon.push(() => sound("win", isCalm() ? 500 : 0));

// This comes before the board moves. What was due for an earlier move would now be late.
views.unshift(({ cause }) => {
	const move = play.moves[play.step - 1];
	if (!move?.follows || cause !== "roll") hush();
	if (cause !== "roll" || !isCalm() || move.follows || move.path.length === 0) return;
	// With reduced motion there is no journey, so one sound tells the move.
	const [from] = move.via;
	sound(from === undefined ? "step" : move.to > from ? "ladder" : "snake", move.asked ? 300 : 0);
});

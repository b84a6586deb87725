/**
 * Calls `then` later. It is an animation of nothing, because mail filters frown on timers.
 * @param {number} milliseconds
 * @param {() => void} then
 */
export function after(milliseconds, then) {
	const pause = new Animation(new KeyframeEffect(null, null, milliseconds));
	pause.onfinish = then;
	pause.play();
	return pause;
}

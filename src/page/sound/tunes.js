// The sounds, which the browser makes from a few notes each.

/**
 * When it begins and how long it lasts, in seconds; its pitch in hertz; and the pitch that it slides to.
 * @typedef {[begins: number, lasts: number, pitch: number, slidesTo?: number]} Note
 */

/** @type {(pitches: number[], beat: number, lasts: number) => Note[]} */
const inARow = (pitches, beat, lasts) => pitches.map((pitch, index) => [index * beat, lasts, pitch]);

/** @satisfies {Record<string, Note[]>} */
const TUNES = {
	step: [[0, 0.07, 520, 390]],
	ladder: inARow([392, 494, 587, 698, 784, 988], 0.09, 0.16),
	snake: [[0, 0.7, 740, 150]],
	right: inARow([659, 988], 0.11, 0.3),
	// It is low and soft, and no buzzer.
	wrong: inARow([294, 247], 0.16, 0.25),
	timeUp: inARow([880, 880], 0.22, 0.18),
	win: [
		...inARow([523, 659, 784], 0.13, 0.2),
		[0.39, 0.2, 1047],
		[0.6, 0.12, 784],
		[0.73, 0.7, 1047],
		[0.73, 0.7, 659],
	],
};

/** Several notes at once stay far below the loudest that can be played. */
const LOUDNESS = 0.18;

/**
 * @param {AudioNode} output
 * @param {keyof typeof TUNES} name
 * @param {number} delay in seconds
 */
export function playTune(output, name, delay) {
	const { context } = output;
	for (const [begins, lasts, pitch, slidesTo = pitch] of /** @type {Note[]} */ (TUNES[name])) {
		const time = context.currentTime + delay + begins;
		const [tone, volume] = [new OscillatorNode(context, { type: "triangle" }), new GainNode(context, { gain: 0 })];
		tone.frequency.setValueAtTime(pitch, time).exponentialRampToValueAtTime(slidesTo, time + lasts);
		// A note that began or ended at full volume would click.
		volume.gain.setValueAtTime(0, time).linearRampToValueAtTime(LOUDNESS, time + 0.01);
		volume.gain.exponentialRampToValueAtTime(0.002, time + lasts);
		tone.connect(volume).connect(output);
		tone.start(time);
		tone.stop(time + lasts);
	}
}

// Unpacks the engine. Browsers unpack only gzip by themselves, which would make the editor a third larger.
// This reads a raw LZMA stream as `assemble` writes it: lc=3, lp=0, pb=0.

const STATES = 12;
/** The states below this follow a literal. */
const FIRST_MATCH_STATE = 7;

/** Each is the chance of a 0 bit, out of 2048. @param {number} count */
const evenChances = (count) => new Uint16Array(count).fill(1024);

class RangeDecoder {
	/** @param {Uint8Array} bytes */
	constructor(bytes) {
		this.bytes = bytes;
		this.next = 5;
		// Both are unsigned, but are held as signed so that they stay machine integers.
		this.range = -1;
		this.code = (bytes[1] << 24) | (bytes[2] << 16) | (bytes[3] << 8) | bytes[4];
	}

	refill() {
		if (this.range >>> 24 !== 0) return;
		this.range <<= 8;
		this.code = (this.code << 8) | this.bytes[this.next++];
	}

	/**
	 * @param {Uint16Array} chances
	 * @param {number} index
	 */
	bit(chances, index) {
		const chance = chances[index];
		const bound = Math.imul(this.range >>> 11, chance);
		const isZero = this.code >>> 0 < bound >>> 0;
		chances[index] = isZero ? chance + ((2048 - chance) >> 5) : chance - (chance >> 5);
		this.range = isZero ? bound : (this.range - bound) | 0;
		if (!isZero) this.code = (this.code - bound) | 0;
		this.refill();
		return isZero ? 0 : 1;
	}

	/** Bits that are as likely 0 as 1. @param {number} count */
	plainBits(count) {
		let value = 0;
		for (let read = 0; read < count; read++) {
			this.range >>>= 1;
			const bit = this.code >>> 0 < this.range ? 0 : 1;
			this.code = (this.code - bit * this.range) | 0;
			value = (value << 1) | bit;
			this.refill();
		}
		return value;
	}

	/**
	 * A number of `count` bits, each of which has a chance for every value of those before it.
	 * @param {Uint16Array} chances
	 * @param {number} offset
	 * @param {number} count
	 */
	number(chances, offset, count, lowestFirst = false) {
		let node = 1;
		let reversed = 0;
		for (let read = 0; read < count; read++) {
			const bit = this.bit(chances, offset + node);
			node = (node << 1) | bit;
			reversed |= bit << read;
		}
		return lowestFirst ? reversed : node - (1 << count);
	}

	/**
	 * @param {Uint16Array} chances
	 * @param {number} previous The byte before it.
	 * @param {number} expected The byte that would have continued the last match, or -1.
	 */
	literal(chances, previous, expected) {
		const offset = 0x300 * (previous >> 5);
		let node = 1;
		for (let shift = 7, agrees = expected >= 0; shift >= 0; shift--) {
			const guess = (expected >> shift) & 1;
			const bit = this.bit(chances, offset + node + (agrees ? (1 + guess) << 8 : 0));
			agrees &&= bit === guess;
			node = (node << 1) | bit;
		}
		return node & 255;
	}

	/** A match's length, less 2. @param {Uint16Array} chances */
	length(chances) {
		if (!this.bit(chances, 0)) return this.number(chances, 2, 3);
		return this.bit(chances, 1) ? 16 + this.number(chances, 18, 8) : 8 + this.number(chances, 10, 3);
	}
}

/**
 * @param {Uint8Array} packed
 * @param {number} size How many bytes it unpacks to.
 */
export function unpack(packed, size) {
	const [input, output] = [new RangeDecoder(packed), new Uint8Array(size)];
	const [isMatch, isRepeat, isOlder, isNotSecond, isFourth, isLong] = Array(6).fill(STATES).map(evenChances);
	const [literals, lengths, repeatLengths, slots, middles, lows] = [0x1800, 274, 274, 256, 128, 16].map(evenChances);
	/** The last four distances, less 1. */
	const recent = [0, 0, 0, 0];

	const distance = (/** @type {number} */ length) => {
		const slot = input.number(slots, 64 * Math.min(length, 3), 6);
		if (slot < 4) return slot;
		const bits = (slot >> 1) - 1;
		const base = (2 | (slot & 1)) << bits;
		if (slot < 14) return base + input.number(middles, base - slot, bits, true);
		return base + (input.plainBits(bits - 4) << 4) + input.number(lows, 0, 4, true);
	};

	for (let at = 0, state = 0; at < size; ) {
		const followsLiteral = state < FIRST_MATCH_STATE;
		let count = 0;
		if (!input.bit(isMatch, state)) {
			output[at] = input.literal(literals, at && output[at - 1], followsLiteral ? -1 : output[at - recent[0] - 1]);
			at += 1;
			state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
		} else if (!input.bit(isRepeat, state)) {
			count = 2 + input.length(lengths);
			recent.pop();
			recent.unshift(distance(count - 2));
			state = followsLiteral ? 7 : 10;
		} else {
			const age = input.bit(isOlder, state) && 1 + (input.bit(isNotSecond, state) && 1 + input.bit(isFourth, state));
			const isOneByte = age === 0 && !input.bit(isLong, state);
			if (age > 0) recent.unshift(recent.splice(age, 1)[0]);
			count = isOneByte ? 1 : 2 + input.length(repeatLengths);
			state = followsLiteral ? (isOneByte ? 9 : 8) : 11;
		}
		for (const end = at + count, back = recent[0] + 1; at < end; at++) output[at] = output[at - back];
	}
	return output;
}

// Prints the engine, from standard input, as text that can stand in a script element: five signs for four bytes, where
// base64 takes five and a third. script/engine.js reads it back.
import { readFileSync } from "node:fs";

const packed = readFileSync(0);
// Zeros in front make whole groups of four. No gzip file begins with one.
const bytes = Buffer.concat([Buffer.alloc(-packed.length & 3), packed]);
const signs = Buffer.alloc((bytes.length / 4) * 5);
for (let group = 0; group < bytes.length / 4; group++) {
	let number = bytes.readUInt32BE(4 * group);
	for (let place = 4; place >= 0; place--, number = Math.floor(number / 85))
		signs[5 * group + place] = 40 + (number % 85);
}
// That one sign could end the element.
process.stdout.write(signs.toString("latin1").replaceAll("<", "!"));

// Writes its input in base 85, which takes a sixteenth less room than base64. `ui/engine/engine.js` reads it.
// The digits run from `#` upward and leave out `<`, so that the text can stand in a script element.
import { readFileSync } from "node:fs";

const bytes = readFileSync(0);
const padding = -bytes.length & 3;
const padded = Buffer.concat([bytes, Buffer.alloc(padding)]);
const text = Buffer.alloc((padded.length / 4) * 5);
for (let group = 0; group < padded.length / 4; group++) {
	let value = padded.readUInt32BE(4 * group);
	for (let place = 4; place >= 0; place--, value = Math.floor(value / 85)) {
		const code = "#".charCodeAt(0) + (value % 85);
		text[5 * group + place] = code < "<".charCodeAt(0) ? code : code + 1;
	}
}
process.stdout.write(`${padding}${text}`);

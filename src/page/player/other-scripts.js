// For a page whose names or sentences can be in any script.
import { data, formatters } from "./page.js";

/**
 * Joins each text that was cut into pieces for mail.
 * @param {Record<string, any>} holder
 */
function joinPieces(holder) {
	for (const [key, value] of Object.entries(holder)) {
		if (value?.pieces) holder[key] = value.pieces.join("");
		else if (value && typeof value === "object") joinPieces(value);
	}
}

joinPieces(data);

// A name is isolated wherever it and its sentence may run in different directions.
formatters.push((value) => {
	const mixes = document.dir || /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufefc]/.test(`${value}`);
	return mixes && typeof value === "string" ? `\u2068${value}\u2069` : undefined;
});

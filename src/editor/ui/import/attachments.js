// The pictures of a game file or a sheet that the engine cannot take as they are: large ones inside it, and files beside it.

import { isolated, say, vocabulary } from "../base/i18n.js";
import { blobOf } from "../base/stand-ins.js";
import { preparedAll } from "../pictures/shrink.js";

const MOST_LISTED = 30;

const isInside = (/** @type {string} */ written) => /^data:/i.test(written);
const nameIn = (/** @type {string} */ path) => path.replace(/.*[\\/]/, "").normalize();

/** @param {string} address */
function fileIn(address) {
	const name = say("editor-picture-enclosed");
	try {
		return new File([blobOf(address)], name);
	} catch {
		return new File([], name);
	}
}

/** @typedef {{ absent: string[], faults: string[] }} Unfitted The files that were not chosen, and the faults of others. */

/**
 * A stand-in for each that can have one.
 * @param {string[]} wanted As the file writes them.
 * @param {File[]} beside The files that were opened along with it.
 * @param {boolean} needsAll If so, none is worth shrinking while another is absent.
 * @returns {Promise<{ fitted: Record<string, string>, unfitted: Unfitted }>}
 */
export async function prepareAttachments(wanted, beside, needsAll) {
	const distinct = [...new Set(wanted)];
	/** @type {Map<string, number>} */
	const namesakes = new Map();
	for (const name of distinct.filter((written) => !isInside(written)).map(nameIn)) {
		namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
	}
	const fileAt = (/** @type {string} */ path) => {
		// A browser tells no file's folder, so two of one name cannot be told apart.
		const isAlone = namesakes.get(nameIn(path)) === 1;
		return isAlone ? beside.find(({ name }) => nameIn(name) === nameIn(path)) : undefined;
	};
	const files = distinct.map((written) => (isInside(written) ? fileIn(written) : fileAt(written)));
	const absent = distinct.filter((_, index) => !files[index]);
	if (needsAll && absent.length > 0) return { fitted: {}, unfitted: { absent, faults: [] } };
	const { standIns, faults } = await preparedAll(files.flatMap((file) => file ?? []));
	const fitted = files.flatMap((file, index) =>
		file && standIns.has(file) ? [[distinct[index], standIns.get(file)]] : [],
	);
	return { fitted: Object.fromEntries(fitted), unfitted: { absent, faults } };
}

/**
 * Why a game file cannot be opened.
 * @param {Unfitted} unfitted
 */
export function reasonsFor({ absent, faults }) {
	if (absent.length === 0) return faults;
	const listed = absent.length > MOST_LISTED ? [...absent.slice(0, MOST_LISTED), "…"] : absent;
	const list = new Intl.ListFormat(vocabulary.language).format(listed.map(isolated));
	return [say("editor-pictures-beside", { list }), say("editor-pictures-beside-advice")];
}

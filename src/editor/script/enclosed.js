// The pictures of a game file that the engine cannot take as they are: large ones inside it, and files beside it.
import { preparedAll } from "./batch.js";
import { blobOf } from "./shelf.js";
import { isolated, say, vocabulary } from "./words.js";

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

/**
 * A stand-in for each, or why there is none.
 * @param {string[]} wanted As the game file writes them.
 * @param {File[]} beside Those that she opened along with it.
 * @returns {Promise<{ fitted: Record<string, string> } | { reasons: string[] }>}
 */
export async function fitEnclosed(wanted, beside) {
	const paths = wanted.filter((written) => !isInside(written));
	const fileAt = (/** @type {string} */ path) => {
		// A browser tells no file's folder, so two of one name cannot be told apart.
		const isAlone = paths.filter((other) => nameIn(other) === nameIn(path)).length === 1;
		return isAlone ? beside.find(({ name }) => nameIn(name) === nameIn(path)) : undefined;
	};
	const absent = paths.filter((path) => !fileAt(path));
	if (absent.length > 0) {
		if (absent.length > MOST_LISTED) absent.splice(MOST_LISTED, absent.length, "…");
		const list = new Intl.ListFormat(vocabulary.language).format(absent.map(isolated));
		return { reasons: [say("editor-pictures-beside", { list }), say("editor-pictures-beside-advice")] };
	}
	const files = wanted.map((written) => (isInside(written) ? undefined : fileAt(written)) ?? fileIn(written));
	const { pictures, faults } = await preparedAll(files);
	if (faults.length > 0) return { reasons: faults };
	return { fitted: Object.fromEntries(wanted.map((written, index) => [written, pictures[index].standIn])) };
}

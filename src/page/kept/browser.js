// The browser's storage. A sandbox, a setting or a full disk can forbid it.

/**
 * @template T
 * @param {() => T} use
 */
export function attempt(use) {
	try {
		return use();
	} catch {
		return undefined;
	}
}

const [frameName, lentText] = window.name.split(" snakes-kept:");

/**
 * In the editor's frame for a link, the editor is the storage. It hands over what it has as the frame's name.
 * @type {Record<string, string> | undefined}
 */
const lent = attempt(() => JSON.parse(lentText));

export const storedKeys = () => attempt(() => Object.keys(lent ?? localStorage).sort()) ?? [];

/** @param {string} key */
export const storedAt = (key) => `${lent ? lent[key] : localStorage.getItem(key)}`;

/**
 * It throws if it is refused.
 * @param {string} key
 * @param {string} [record] None removes it.
 */
export function store(key, record) {
	if (lent) {
		lent[key] = record ?? "";
		// The frame may be reloaded alone.
		window.name = `${frameName} snakes-kept:${JSON.stringify(lent)}`;
		parent.postMessage({ kept: key, record }, "*");
	} else if (record) localStorage.setItem(key, record);
	else localStorage.removeItem(key);
}

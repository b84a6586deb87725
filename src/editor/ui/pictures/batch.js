// Preparing several pictures, one at a time, since each takes a phone much of its memory.

import { say } from "../shell/i18n.js";
import { notify, whileWorking } from "../shell/notices.js";
import { prepared } from "./shrink.js";

/** More would push the board out of sight. */
const MOST_FAULTS = 4;

/**
 * The pictures that could be read, and what to say of the others. If she stops it, there are none.
 * @param {File[]} files
 */
export function preparedAll(files) {
	let isStopped = false;
	const stop = () => {
		isStopped = true;
	};
	const prepare = async () => {
		/** @type {[Map<File, string>, string[]]} */
		const [standIns, faults] = [new Map(), []];
		for (const [index, file] of files.entries()) {
			if (files.length > 1) notify([say("editor-pictures-preparing", { number: index + 1, count: files.length })]);
			const one = await prepared(file);
			if (isStopped) return { standIns: new Map(), faults: [say("editor-stopped")] };
			if ("fault" in one) faults.push(one.fault);
			else standIns.set(file, one.standIn);
		}
		const untold = faults.splice(MOST_FAULTS).length;
		return { standIns, faults: untold ? [...faults, say("editor-pictures-more-unread", { count: untold })] : faults };
	};
	return whileWorking({ stop }, prepare());
}

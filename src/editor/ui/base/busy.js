// `html[data-busy]` is there while any view lags behind the game.
let unfinished = 0;

/**
 * @template T
 * @param {Promise<T>} work
 */
export async function busyWith(work) {
	unfinished += 1;
	document.documentElement.toggleAttribute("data-busy", true);
	try {
		return await work;
	} finally {
		unfinished -= 1;
		document.documentElement.toggleAttribute("data-busy", unfinished > 0);
	}
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
	return new Promise((resume) => setTimeout(resume, milliseconds));
}

/**
 * Returns a function that asks for `refresh` to run. Requests made while it runs are met by one more run.
 * @param {() => Promise<void>} refresh
 */
export function keptFresh(refresh) {
	let [isStale, isRunning] = [false, false];
	const catchUp = async () => {
		isRunning = true;
		while (isStale) {
			isStale = false;
			await refresh().catch(reportError);
		}
		isRunning = false;
	};
	return () => {
		isStale = true;
		if (!isRunning) busyWith(catchUp());
	};
}

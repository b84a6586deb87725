// A stand-in for the SCORM 1.2 runtime of Moodle, with the habits that were seen on a real one or read in its source
// (docs/sharing.md). It runs in the page of the course. `kept` is what the server holds of the attempt, and each commit
// is a request to `address`, if there is one.
export function moodle(kept, address) {
	const isOver = /completed|passed|failed/.test(kept["cmi.core.lesson_status"]);
	const fields = {
		"cmi.core.student_id": "mia",
		"cmi.core.student_name": "Rossi, Mia",
		"cmi.core.lesson_status": "not attempted",
		...kept,
		"cmi.core.lesson_mode": isOver ? "review" : "normal",
		"cmi.core.credit": isOver ? "no-credit" : "credit",
	};
	const sent = { ...fields };
	let count = Object.keys(fields).filter((key) => /^cmi\.interactions\.\d+\.id$/.test(key)).length;
	let [isOpen, error] = [false, 0];
	const beacons = [];
	const answer = (code, value = `${code === 0}`) => {
		error = code;
		return value;
	};

	function faultIn(key, value) {
		const [, index, part] = key.match(/^cmi\.interactions\.(\d+)\.(.+)/) ?? [];
		if (Number(index) > count) return 201;
		if (Number(index) === count) count++;
		if (part === "id" && !/^[!-~]{1,255}$/.test(value)) return 405;
		if (part === "result" && !/^(correct|wrong|unanticipated|neutral)$/.test(value)) return 405;
		return value.length > (key === "cmi.suspend_data" ? 4096 : 255) ? 405 : 0;
	}

	/** PHP compares texts that look like numbers by their values. */
	function store(changes) {
		for (const [key, value] of isOver ? [] : changes) {
			const isTheSameNumber = value.trim() && kept[key]?.trim() && Number(value) === Number(kept[key]);
			if (!isTheSameNumber) kept[key] = value;
		}
	}

	/** Sends only what has changed, and marks it as sent before it sends it. Gives the status of the reply. */
	function send() {
		const changes = Object.entries(fields).filter(([key, value]) => sent[key] !== value);
		Object.assign(sent, fields);
		const outage = api.outage || (navigator.onLine ? "" : "offline");
		const request = new XMLHttpRequest();
		try {
			if (address && outage !== "unseen") {
				request.open("POST", `${address}/${outage}`, false);
				request.send();
			}
		} catch (failure) {
			// A closing page may only send beacons, which arrive in any order.
			if (/dismissal/.test(failure.message) && !outage) return beacons.unshift(changes);
		}
		if (!outage) store(changes);
		return request.status;
	}

	const api = {
		kept,
		/** "503", "stopped", or "unseen": a stopped server in a browser that gives no status of a request. */
		outage: "",
		LMSInitialize() {
			const code = isOpen ? 101 : 0;
			isOpen = true;
			return answer(code);
		},
		LMSGetValue(key) {
			if (!isOpen) return answer(301, "");
			if (key === "cmi.interactions._count") return answer(0, `${count}`);
			return key.startsWith("cmi.interactions.") ? answer(404, "") : answer(0, fields[key] ?? "");
		},
		LMSSetValue(key, value) {
			const code = isOpen ? faultIn(key, value) : 301;
			if (code === 0) fields[key] = value;
			return answer(code);
		},
		/** A request that got no reply counts as a success. */
		LMSCommit: () => (isOpen ? answer(send() === 503 ? 101 : 0) : answer(301)),
		LMSFinish() {
			if (fields["cmi.core.lesson_status"] === "not attempted") fields["cmi.core.lesson_status"] = "completed";
			const done = api.LMSCommit();
			for (const changes of beacons.splice(0)) store(changes);
			isOpen = false;
			return done;
		},
		LMSGetLastError: () => `${error}`,
	};
	return api;
}

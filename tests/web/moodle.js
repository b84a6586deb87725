// A stand-in for the SCORM 1.2 runtime of Moodle, with the habits that were seen on a real one or read in its source
// (docs/sharing.md). It runs in the page of the course. `kept` is what the server holds of the attempt.
export function moodle(kept) {
	const isOver = /completed|passed|failed/.test(kept["cmi.core.lesson_status"]);
	const fields = {
		"cmi.core.lesson_status": "not attempted",
		...kept,
		"cmi.core.lesson_mode": isOver ? "review" : "normal",
		"cmi.core.credit": isOver ? "no-credit" : "credit",
	};
	let count = Object.keys(fields).filter((key) => /^cmi\.interactions\.\d+\.id$/.test(key)).length;
	let [isOpen, error] = [false, 0];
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

	const api = {
		kept,
		isOffline: false,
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
		LMSCommit() {
			if (!isOpen || api.isOffline) return answer(isOpen ? 101 : 301);
			if (!isOver) Object.assign(kept, fields);
			return answer(0);
		},
		LMSFinish() {
			const done = api.LMSCommit();
			isOpen = false;
			return done;
		},
		LMSGetLastError: () => `${error}`,
	};
	return api;
}

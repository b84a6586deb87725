// What the tests do inside the editor.

export async function settled() {
	do await new Promise((resume) => setTimeout(resume, 10));
	while (document.documentElement.hasAttribute("data-busy"));
}

/** Sets a control as typing or choosing would. */
export function enter(selector, value) {
	const control = document.querySelector(selector);
	control.value = value;
	for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

export function transferOf(name, bytes) {
	const transfer = new DataTransfer();
	transfer.items.add(new File([new Uint8Array(bytes)], name));
	return transfer;
}

export async function openFile(name, bytes) {
	const input = document.querySelector("#open");
	input.files = transferOf(name, bytes).files;
	input.dispatchEvent(new Event("change"));
	await settled();
}

/** The bytes that a button would download, one to a character, or null. A browser allows few downloads in a row. */
export async function offeredBy(selector) {
	const [create, click] = [URL.createObjectURL, HTMLAnchorElement.prototype.click];
	let offered;
	URL.createObjectURL = (blob) => {
		offered = blob;
		return "";
	};
	HTMLAnchorElement.prototype.click = () => {};
	document.querySelector(selector).click();
	await settled();
	[URL.createObjectURL, HTMLAnchorElement.prototype.click] = [create, click];
	if (!offered) return null;
	return Array.from(new Uint8Array(await offered.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
}

export function drawnConnections() {
	const drawn = [...document.querySelectorAll("#canvas [data-connection]")].map((group) => group.dataset.connection);
	return [...new Set(drawn)].sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10)).join(" ");
}

export function warnsOnClosing() {
	return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
}

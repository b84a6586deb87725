// Runs the engine away from the page, which can then abandon it. See wasm.rs for the other side.

/** @typedef {{ memory: WebAssembly.Memory, reserve(length: number): number, answer(length: number): number }} Exports */

/** @type {Exports | undefined} */
let engine;

/** @param {MessageEvent<{ module: WebAssembly.Module, request: string, file: Uint8Array }>} message */
self.onmessage = ({ data: { module, request, file } }) => {
	try {
		engine ??= /** @type {Exports} */ (/** @type {unknown} */ (new WebAssembly.Instance(module).exports));
		const text = new TextEncoder().encode(request);
		const inbox = engine.reserve(text.length + file.length) >>> 0;
		new Uint8Array(engine.memory.buffer).set(text, inbox);
		new Uint8Array(engine.memory.buffer).set(file, inbox + text.length);

		const outbox = engine.answer(text.length) >>> 0;
		const { buffer } = engine.memory;
		const header = new DataView(buffer, outbox);
		const [start, replyLength, fileLength] = [outbox + 8, header.getUint32(0, true), header.getUint32(4, true)];
		const reply = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, start, replyLength)));
		const made = buffer.slice(start + replyLength, start + replyLength + fileLength);
		postMessage({ ...reply, file: made }, [made]);
	} catch {
		postMessage(null);
	}
};

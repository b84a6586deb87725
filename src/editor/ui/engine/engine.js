// The library, compiled to WebAssembly, in workers.
/** @import { Request } from "./api.js" */
/** @import { Details, ReplyTo } from "./types.js" */

import { $ } from "../base/dom.js";
import { say, vocabulary } from "../base/i18n.js";
import { addAddresses } from "../base/stand-ins.js";

const LONGEST_WAIT = 120_000;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
const workerAddress = URL.createObjectURL(new Blob([$("#worker").textContent], { type: "text/javascript" }));

/** @param {string} packed As `pack.mjs` writes it: how many bytes of padding there are, and then five digits to four bytes. */
function fromBase85(packed) {
	const [first, leftOut] = [..."#<"].map((sign) => sign.charCodeAt(0));
	const text = packed.trim();
	const bytes = new DataView(new ArrayBuffer(((text.length - 1) / 5) * 4));
	for (let [from, to] = [1, 0]; to < bytes.byteLength; to += 4) {
		let value = 0;
		for (const end = from + 5; from < end; from++) {
			const code = text.charCodeAt(from);
			value = (value * 85 + code - first - Number(code > leftOut)) | 0;
		}
		bytes.setInt32(to, value);
	}
	return new Uint8Array(bytes.buffer, 0, bytes.byteLength - Number(text[0]));
}

async function compile() {
	const unpacked = new Response(fromBase85($("#engine").textContent)).body?.pipeThrough(
		new DecompressionStream("gzip"),
	);
	return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * A refusal that is not the engine's own: it failed, or was stopped.
 * @param {string} id
 */
function breakdown(id) {
	return { refusal: { reasons: vocabulary.language ? [say(id)] : [] } };
}

/** One worker, which answers one request at a time. It holds no state, so it can be replaced at any moment. */
export class Engine {
	/** @type {Worker | undefined} */
	#worker;
	/** @type {Promise<unknown>} */
	#queue = Promise.resolve();
	/** @type {((reason: string) => void) | undefined} */
	#abandon;
	#askedAt = 0;

	/**
	 * @template {Request["ask"]} Kind
	 * @param {Kind} kind
	 * @param {Details<Kind>} details
	 * @param {Uint8Array} file
	 * @returns {Promise<ReplyTo<Kind>>}
	 */
	ask(kind, details, file = new Uint8Array()) {
		const request = JSON.stringify({ ask: kind, language: vocabulary.language, ...details });
		const reply = this.#queue.then(() => this.#send(request, file)).catch(() => breakdown("editor-failed"));
		this.#queue = reply;
		return reply;
	}

	/** Abandons the request in hand, if it has taken as long as this. */
	stop(milliseconds = 0) {
		if (performance.now() - this.#askedAt >= milliseconds) this.#abandon?.("editor-stopped");
	}

	/**
	 * @param {string} request
	 * @param {Uint8Array} file
	 */
	async #send(request, file) {
		// The worker starts while the engine is being unpacked.
		this.#worker ??= new Worker(workerAddress);
		const worker = this.#worker;
		compiled ??= compile();
		const module = await compiled;
		this.#askedAt = performance.now();
		const timer = setTimeout(() => this.#abandon?.("editor-too-slow"), LONGEST_WAIT);
		return new Promise((resolve) => {
			this.#abandon = (reason) => {
				worker.terminate();
				this.#worker = undefined;
				resolve(breakdown(reason));
			};
			worker.onmessage = ({ data }) => {
				if (!data) return this.#abandon?.("editor-failed");
				addAddresses(data.pictures ?? {});
				resolve(data);
			};
			worker.onerror = () => this.#abandon?.("editor-failed");
			worker.postMessage({ module, request, file });
		}).finally(() => {
			clearTimeout(timer);
			this.#abandon = undefined;
		});
	}
}

/** Separate workers, so that no edit waits for a length, a preview or a file. */
export const engines = { editing: new Engine(), length: new Engine(), preview: new Engine(), saving: new Engine() };

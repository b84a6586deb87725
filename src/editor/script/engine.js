// The library, compiled to WebAssembly, in workers.
/** @import { Refusal, Replies } from "./types.js" */
import { $ } from "./dom.js";
import { shelve } from "./shelf.js";
import { say, vocabulary } from "./words.js";

const LONGEST_WAIT = 120_000;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
let workerAddress = "";

/** @param {string} text In base 85, as pack.mjs writes it. */
function bytesOf(text) {
	const signs = text.replaceAll("!", "<");
	const groups = new DataView(new ArrayBuffer((signs.length / 5) * 4));
	for (let at = 0; at < signs.length; at += 5) {
		let number = 0;
		for (let place = 0; place < 5; place++) number = number * 85 + signs.charCodeAt(at + place) - 40;
		groups.setUint32((at / 5) * 4, number);
	}
	const bytes = new Uint8Array(groups.buffer);
	return bytes.subarray(bytes.findIndex(Boolean));
}

async function compile() {
	workerAddress = URL.createObjectURL(new Blob([$("#worker").textContent], { type: "text/javascript" }));
	const unpacked = new Blob([bytesOf($("#engine").textContent.trim())])
		.stream()
		.pipeThrough(new DecompressionStream("gzip"));
	return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/**
 * A refusal that is not the engine's own: it failed, or was stopped.
 * @param {string} id
 */
function breakdown(id) {
	return { refusal: { reasons: vocabulary.language ? [say(id)] : [] }, brokeDown: true };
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
	 * @template {keyof Replies} Kind
	 * @param {Kind} kind
	 * @param {object} details
	 * @param {Uint8Array} file
	 * @returns {Promise<Replies[Kind] | { refusal: Refusal, brokeDown?: boolean }>}
	 */
	ask(kind, details = {}, file = new Uint8Array()) {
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
		compiled ??= compile();
		const module = await compiled;
		this.#worker ??= new Worker(workerAddress);
		const worker = this.#worker;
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
				shelve(data.pictures ?? {});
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

/** Apart, so that no edit waits for a length, a preview or a file. */
export const engines = { editing: new Engine(), length: new Engine(), preview: new Engine(), saving: new Engine() };

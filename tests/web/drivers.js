// The three engines behind one small interface: open, reload, click, evaluate, close.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { chromium, run } from "./support.js";

export async function firefox() {
	const executablePath = process.env.FIREFOX ?? run("sh", "-c", "command -v firefox-esr || command -v firefox").trim();
	return driven(await puppeteer.launch({ browser: "firefox", executablePath }));
}

export async function chrome() {
	return driven(await chromium());
}

async function driven(browser) {
	const tab = await browser.newPage();
	await tab.setViewport({ width: 1280, height: 720 });
	return {
		open: (address) => tab.goto(address),
		reload: () => tab.reload(),
		click: (selector) => tab.click(selector),
		evaluate: (expression) => tab.evaluate(expression),
		screenshot: () => tab.screenshot(),
		close: () => browser.close(),
	};
}

async function freePort() {
	const server = createServer();
	await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
	const { port } = server.address();
	await new Promise((closed) => server.close(closed));
	return port;
}

/** Speaks WebDriver to WebKitGTK, which needs a display. */
export async function webkit() {
	const port = await freePort();
	const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`], {
		detached: true,
		stdio: "ignore",
	});
	const stop = () => process.kill(-driver.pid);
	const call = async (method, path, body) => {
		const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
		const { value } = await response.json();
		if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
		return value;
	};
	try {
		for (let tries = 0; tries < 150 && !(await call("GET", "/status").catch(() => false)); tries++) await pause(200);
		const { sessionId } = await call("POST", "/session", {
			capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
		});
		const post = (path, body = {}) => call("POST", `/session/${sessionId}/${path}`, body);
		return {
			open: (url) => post("url", { url }),
			reload: () => post("refresh"),
			async click(value) {
				const [id] = Object.values(await post("element", { using: "css selector", value }));
				await post(`element/${id}/click`);
			},
			evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
			screenshot: async () => Buffer.from(await call("GET", `/session/${sessionId}/screenshot`), "base64"),
			close: () => call("DELETE", `/session/${sessionId}`).finally(stop),
		};
	} catch (error) {
		stop();
		throw error;
	}
}

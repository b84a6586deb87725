// Runs the test files here, each in a process of its own, and all in one Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { inTests, launchChromium } from "./support.js";

const files = readdirSync(inTests("web")).filter((name) => name.endsWith(".test.js"));
const flags = ["--test", "--test-concurrency=2", "--test-reporter=spec", "--test-timeout=900000"];

const browser = await launchChromium();
const env = { ...process.env, SHARED_CHROMIUM: browser.wsEndpoint() };
const runner = spawn(process.execPath, [...flags, ...files], { cwd: inTests("web"), env, stdio: "inherit" });
const [status] = await once(runner, "exit");
await browser.close();
process.exitCode = status ?? 1;

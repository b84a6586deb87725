// Fails if a locked dependency of the tool needs a newer Rust than Cargo.toml's `rust-version` promises.
import { execFileSync } from "node:child_process";

/** @param {string[]} words @returns {string} */
const cargo = (...words) =>
	execFileSync("cargo", [...words, "--locked"], {
		cwd: new URL("..", import.meta.url),
		encoding: "utf8",
		maxBuffer: 1 << 28,
	});

/** @param {string} version @returns {number} */
const rank = (version) => [0, 1, 2].reduce((sum, part) => sum * 1000 + Number(version.split(".")[part] ?? 0), 0);

/** @type {{ name: string, version: string, rust_version: string | null }[]} */
const packages = JSON.parse(cargo("metadata", "--format-version=1", "--all-features")).packages;
// What only the tests use is no part of the promise.
const used = cargo("tree", "--all-features", "--target=all", "--edges=no-dev", "--prefix=none").split("\n");
const shipped = packages.filter(({ name, version }) =>
	used.some((line) => `${line} `.startsWith(`${name} v${version} `)),
);

const promised = shipped.find(({ name }) => name === "snakes")?.rust_version;
if (!promised || shipped.length < 2) throw new Error("cargo gave no rust-version, or no dependencies");
const tooNew = shipped.filter(({ rust_version }) => rust_version && rank(rust_version) > rank(promised));
for (const { name, version, rust_version } of tooNew) {
	console.error(`${name} ${version} needs Rust ${rust_version}, but rust-version is ${promised}`);
}
if (tooNew.length > 0) process.exit(1);
console.log(`Rust ${promised} is enough for all ${shipped.length - 1} dependencies.`);

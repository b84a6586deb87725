// Holds the style and the script of the pages and of the editor against MDN's compatibility data, for the oldest
// browsers that the docs name. It knows a method or a property by its name alone, and lets it pass if any kind of
// object has had one of that name for long enough.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { parse as parseStyle, walk } from "css-tree";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

const FLOORS = [
	{ folder: "src/page", manual: "docs/page.md", chrome: 99, firefox: 98, safari: 15.4 },
	{ folder: "src/editor", manual: "docs/editor.md", chrome: 109, firefox: 121, safari: 16.4 },
];

/** What a browser may lack: it only adorns, or the script asks for it before using it. */
const OPTIONAL = new Set([
	"segment",
	"canShare",
	"share",
	"imageSmoothingQuality",
	"requestFullscreen",
	"exitFullscreen",
	"@page",
	"break-after: avoid",
	"(forced-colors)",
	"forced-color-adjust",
	":-webkit-meter-optimum-value",
	"font-family: math",
	"font-variant-emoji",
	"font-variant-emoji: text",
	"-webkit-tap-highlight-color",
	"-webkit-touch-callout",
]);

const isFeature = ([name]) => name !== "__compat";
const descendants = (tree) =>
	Object.entries(tree)
		.filter(isFeature)
		.flatMap((entry) => [entry, ...descendants(entry[1])]);

function byName(entries) {
	const index = new Map();
	for (const [name, feature] of entries.filter(([, feature]) => feature.__compat)) {
		const plain = name.replace(/_static$/, "");
		index.set(plain, [...(index.get(plain) ?? []), feature]);
	}
	return index;
}

const owners = [
	...Object.entries(api),
	...Object.entries(javascript.builtins),
	...Object.entries(javascript.builtins.Intl),
];
const globals = byName(owners);
const members = byName(owners.flatMap(([, owner]) => Object.entries(owner).filter(isFeature)));
const functions = byName([...descendants(css.types), ...descendants(css.properties)]);
const UNITS = [
	[/^[dsl]v(h|w|i|b|min|max)$/, css.types.length.viewport_percentage_units_dynamic],
	[/^cq/, css.types.length.container_query_length_units],
];

/** Each feature that a style sheet uses: its name, its line, what it may stand for, and the prefixes given with it. */
function inStyle(source) {
	const uses = [];
	walk(parseStyle(source, { positions: true, parseCustomProperty: true }), function (node) {
		const use = (name, features, prefixes) => uses.push({ name, line: node.loc.start.line, features, prefixes });
		const property = this.declaration?.property;
		const prefixes = this.block?.children
			.toArray()
			.flatMap((other) => other.property?.match(`^(-\\w+-)${property ?? node.property}$`)?.[1] ?? []);
		if (node.type === "Declaration") use(node.property, [css.properties[node.property]], prefixes);
		if (node.type === "Identifier" && property)
			use(`${property}: ${node.name}`, [css.properties[property]?.[node.name]], prefixes);
		if (node.type === "Function") use(`${node.name}()`, functions.get(node.name));
		if (node.type === "Dimension")
			use(node.unit, [UNITS.find(([units]) => units.test(node.unit))?.[1] ?? css.types.length[node.unit]]);
		if (/^Pseudo/.test(node.type)) use(`:${node.name}`, [css.selectors[node.name]]);
		if (node.type === "NestingSelector" || (node.type === "Rule" && this.rule)) use("nesting", [css.selectors.nesting]);
		if (node.type === "Atrule") use(`@${node.name}`, [css["at-rules"][node.name]]);
		if (node.type === "Feature") use(`(${node.name})`, [css["at-rules"].media[node.name]]);
		if (node.type === "FeatureRange") use("a range in a query", [css["at-rules"].media.range_syntax]);
	});
	return uses;
}

/** The same for a script. Newer syntax than that of 2022 is refused in reading it. */
function inScript(source, own) {
	const uses = [];
	full(parseScript(source, { ecmaVersion: 2022, sourceType: "module", locations: true }), (node) => {
		const use = (name, features) => own.has(name) || uses.push({ name, line: node.loc.start.line, features });
		const member = node.type === "CallExpression" ? node.callee : node.type === "AssignmentExpression" && node.left;
		if (node.type === "Identifier") use(node.name, globals.get(node.name));
		if (member?.property?.type === "Identifier" && !member.computed)
			use(member.property.name, members.get(member.property.name));
		if (/\(\?<[=!]/.test(node.regex?.pattern)) use("lookbehind", [javascript.regular_expressions.lookbehind_assertion]);
		if (node.type === "StaticBlock") use("static {}", [javascript.classes.static.initialization_blocks]);
	});
	return uses;
}

/** The names that the scripts give to things of their own. */
function ownNames(sources) {
	const declared =
		/(?:(?:function|class|const|let|@property \{.*\}) \[?|this\.)(\w+)|(?:^\s*|[{,] )(?:async )?(\w+)(?:: | = |\(.*\) \{$)/gm;
	return new Set([...sources.join("\n").matchAll(declared)].map(([, first, second]) => first ?? second));
}

function lacking({ features = [], prefixes = [] }, floor) {
	const works = (version) => (record) =>
		Number.parseFloat(`${record.version_added}`.replace("≤", "")) <= version &&
		!(Number.parseFloat(record.version_removed) <= version) &&
		!record.flags &&
		!record.alternative_name &&
		(!record.prefix || prefixes.includes(record.prefix));
	const known = features.filter((feature) => feature?.__compat);
	const has = (browser) => known.some(({ __compat }) => [__compat.support[browser]].flat().some(works(floor[browser])));
	return known.length === 0 ? [] : ["chrome", "firefox", "safari"].filter((browser) => !has(browser));
}

function faultsIn(uses, floor) {
	return uses
		.filter(
			(use) => !OPTIONAL.has(use.name) && !OPTIONAL.has(use.name.split(": ")[0]) && lacking(use, floor).length > 0,
		)
		.map(
			(use) =>
				`${use.line}: ${use.name} is not in ${lacking(use, floor)
					.map((name) => `${name} ${floor[name]}`)
					.join(", ")}`,
		);
}

// A linter that has gone blind would pass everything.
const tooNew = [
	...inStyle(
		"a:has(b) { user-select: none; height: 1dvh; color: color-mix(in srgb, red, blue) } @container (width > 0) {}",
	),
	...inScript("[].toSorted(); /(?<=a)/; new CompressionStream()", new Set()),
];
const faults =
	faultsIn(tooNew, FLOORS[0]).length === 9 ? [] : [`the linter's own trial found: ${faultsIn(tooNew, FLOORS[0])}`];

for (const floor of FLOORS) {
	const stated = `Chrome and Edge ${floor.chrome}, Firefox ${floor.firefox}, and Safari and iOS ${floor.safari}`;
	if (!read(floor.manual).replaceAll("\n", " ").includes(stated)) faults.push(`${floor.manual} should say: ${stated}`);
	const paths = readdirSync(new URL(`../${floor.folder}`, import.meta.url), { recursive: true }).map(
		(name) => `${floor.folder}/${name}`,
	);
	const own = ownNames(paths.filter((path) => path.endsWith(".js")).map(read));
	for (const path of paths.filter((path) => /\.(css|js)$/.test(path))) {
		const uses = path.endsWith(".css") ? inStyle(read(path)) : inScript(read(path), own);
		faults.push(...faultsIn(uses, floor).map((fault) => `${path}:${fault}`));
	}
}

const paged = `Safari ${[css["at-rules"].page.__compat.support.safari].flat()[0].version_added}`;
if (!read("docs/editor.md").includes(paged)) faults.push(`docs/editor.md should say that printing needs ${paged}`);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

// The editor, for the tests and the benchmark that drive it from Node.
import { readFileSync } from "node:fs";
import { inTests, probing } from "./support.js";

export const editorSource = readFileSync(process.env.SNAKES_EDITOR ?? inTests("../output/editor.html"), "utf8");

const helpers = readFileSync(inTests("suite/editor/desk.js"), "utf8").replaceAll("export ", "");

/** An expression that runs `body` with the helpers of `desk.js`. The views have caught up before and after. */
export const editing = (body) =>
	probing(`{ ${helpers}
		await settled();
		const result = await (async () => { ${body} })();
		await settled();
		return result }`);

const painting = readFileSync(inTests("suite/editor/pictures.js"), "utf8").replace(/^(export |import .*)/gm, "");

/** A body for `editing` that has the helpers of `pictures.js` too. */
export const withPaint = (body) => `${painting} ${body}`;

export const opening = (name, text) => `await openFile("${name}", new TextEncoder().encode(${JSON.stringify(text)}));`;

export const square = (number) => `#canvas [data-square="${number}"]`;

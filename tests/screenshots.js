// Retakes the pictures in `docs`, or those named. It needs pngquant and pdftoppm, and a built program and editor.
import { cpSync } from "node:fs";
import { editing, editorSource, opening, square } from "./web/editing.js";
import { moodle } from "./web/moodle.js";
import { addressOf, build, chromium, inFolder, inTests, probing, run, snakes, write } from "./web/support.js";

cpSync(inTests("../src/site/first-words"), inFolder("."), { recursive: true });
const editor = write("editor.html", editorSource);
const QUESTIONS = "What do bees make? Honey\nHow many legs has a spider? 8\nWhat is a baby frog called? Tadpole";
const TEAMS = "player=Lions&player=Owls&player=Foxes&player=Bees";

async function play(tab, address, steps = "") {
	await tab.goto(address);
	await tab.evaluate(probing(`${steps}; await still()`));
}

/** Each sets a tab up, and may return the element to show in place of the whole window. */
const scenes = {
	lesson: (tab) => play(tab, `${build("lesson.html")}#step=3`),
	quiz: (tab) =>
		play(
			tab,
			`${build("quiz.html", "--preset quiz --set look.theme=space")}#${TEAMS}&rolls=6,5,4,2,4,4,3x,5&cards=0,1,2,3,4,5,6,7,9&open=6`,
		),
	pictures: (tab) => play(tab, `${build("words.html", "first-words.json")}#player=Mia&player=Leo&rolls=4,3,3,2,2`),
	async editor(tab) {
		await tab.goto(editor);
		await tab.evaluate(editing(opening("words.json", snakes("convert first-words.json"))));
		await tab.reload();
		await tab.evaluate(editing(""));
		await tab.click(square(9));
		await tab.evaluate(editing(""));
	},
	async paste(tab) {
		await tab.goto(editor);
		await tab.evaluate(editing(`one("#new").click(); enter("#cells", ${JSON.stringify(QUESTIONS)})`));
		await tab.evaluate(editing(`one("#read-cells").click()`));
		return tab.$("#import");
	},
	async homework(tab) {
		snakes("export scorm --preset quiz -o quiz.zip");
		run("unzip", "-o", "quiz.zip");
		await tab.evaluateOnNewDocument(`API = (${moodle})({})`);
		await play(tab, addressOf("index.html"), `seedDie(3); rollTimes(1); all("[data-choice]")[1].click(); rollTimes(1)`);
	},
	async poster(tab) {
		snakes("export poster first-words.json -o poster.html");
		await tab.goto(addressOf("poster.html"));
		await tab.pdf({ path: inFolder("poster.pdf"), format: "A4" });
		run("pdftoppm", "-png", "-r", "70", "poster.pdf", "sheet");
		const sheets = [1, 2].map((sheet) => `<img src="sheet-${sheet}.png" style="margin: 12px">`);
		await tab.goto(
			write("sheets.html", `<main style="display: flex; width: fit-content; background: #ccc">${sheets.join("")}`),
		);
		return tab.$("main");
	},
};

const browser = await chromium();
try {
	for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(scenes)) {
		const tab = await (await browser.createBrowserContext()).newPage();
		tab.on("dialog", (dialog) => dialog.accept());
		await tab.setViewport({ width: 1280, height: 720 });
		const subject = (await scenes[name](tab)) ?? tab;
		await subject.screenshot({ path: inFolder("shot.png") });
		run("pngquant", "--force", "--strip", "--nofs", "--output", inTests(`../docs/${name}.png`), "shot.png");
	}
} finally {
	await browser.close();
}

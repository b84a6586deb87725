// Retakes the pictures in `docs`, or those named. It needs pngquant and pdftoppm, and a built program and editor.
import { cpSync } from "node:fs";
import { editing, editorSource, opening, square } from "./web/editing.js";
import { moodle } from "./web/moodle.js";
import { addressOf, build, chromium, inFolder, inTests, probing, run, snakes, write } from "./web/support.js";

cpSync(inTests("../src/site/first-words"), inFolder("."), { recursive: true });
const editor = write("editor.html", editorSource);
const QUESTIONS = "What do bees make? Honey\nHow many legs has a spider? 8\nWhat is a baby frog called? Tadpole";
const PUPILS = ["Ana", "Ben", "Chen", "Dara", "Emil", "Farah"];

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
			`${build("class.html", "--preset class")}#figures=fox,owl,frog,panda,lion,rabbit`,
			`seedDie(5);
			for (let round = 0; round < 7; round++) {
				rollTimes(1);
				one("#show-answer").click();
				all("[data-was-right]").forEach((box, seat) => (round < 6 ? (round + seat) % 4 : seat % 2) && box.click());
				if (round < 6) one("#move").click();
				await still();
			}`,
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
		await tab.evaluate(editing(`one("#new").click(); await settled(); enter("#cells", ${JSON.stringify(QUESTIONS)})`));
		await tab.evaluate(editing(`one("#read-cells").click()`));
		return tab.$("#import");
	},
	async homework(tab) {
		snakes("export scorm --preset quiz -o quiz.zip");
		run("unzip", "-o", "quiz.zip");
		await tab.evaluateOnNewDocument(`API = (${moodle})({})`);
		await play(tab, addressOf("index.html"), `seedDie(3); rollTimes(1); all("[data-choice]")[1].click(); rollTimes(1)`);
	},
	async results(tab) {
		const sums = ["7 × 8", "6 × 4", "9 × 7", "3 × 9", "8 × 6", "5 × 7"];
		const questions = sums.map((text) => ({ text, answer: `${text[0] * text[4]}` }));
		const game = JSON.stringify({ title: "Times tables, week 9", board: { rows: 8, columns: 8 }, questions });
		write("week.json", game);
		snakes("export homework week.json -o week.html");
		const results = [];
		for (const [place, name] of PUPILS.entries()) {
			await play(
				tab,
				addressOf("week.html"),
				`one("#pupil").value = "${name}"; one("#begin").click(); seedDie(1);
				for (let left = 6; left > 0; left--) {
					rollTimes(1);
					await still();
					const [a, b] = one("#prompt").textContent.match(/\\d/g);
					one("#typed").value = a * b - (a * b > ${[70, 50, 60, 30, 55, 45][place]} ? 2 : 0);
					one("#check").click();
				}`,
			);
			results.push(await tab.evaluate("document.querySelector('#hand-in').value"));
		}
		await tab.goto(editor);
		await tab.evaluate(editing(opening("week.json", game)));
		await tab.evaluate(editing(`one("#open-results").click()`));
		await tab.evaluate(editing(`enter("#handed-in", ${JSON.stringify(results.join("\n"))})`));
		return tab.$("dialog[open]");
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

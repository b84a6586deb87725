// The marking of typed answers, apart from any page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { alternativesIn, keyboardFor, markTyped } from "../../src/page/quiz/marker.js";

const SHIPPED = ["en", "ar", "de", "es", "fr", "hi", "id", "pt"];
const LANGUAGES = [...SHIPPED, "es-MX", "de-CH", "pt-BR", "en-ZA", "en-IN", "tr", "ja", "ru", "zh-Hant-TW", "x-own"];

/** A language, an answer or a card, and what is typed for it, under its verdict or the hint of its near miss. */
const CASES = {
	numbers: [
		[
			"en",
			"0.5",
			{ right: [".5", "0,5", "٠٫٥", "０．５", "0.50", "+0.5", ",5"], form: ["1/2", "50%"], wrong: ["05", "-0.5"] },
		],
		[
			"en",
			"-1000",
			{ right: ["−1 000", "- १०००", "-1,000"], notation: ["-1.000"], digits: ["minus 1000"], wrong: ["1000"] },
		],
		["en", "1,250", { right: ["1250", "1 250"], notation: ["1.250"], wrong: ["125", "12,50"] }],
		["en", "3.142", { right: ["3.1420", "٣٫١٤٢"], notation: ["3,142", "3142"], wrong: ["3.14"] }],
		["en", "9007199254740993", { wrong: ["9007199254740992"] }],
		["en-IN", "1200000", { right: ["12,00,000", "1,200,000", "1.200.000"], digits: ["1.2 million"] }],
		["de", "4500,5", { right: ["4.500,50", "4 500,5", "4,500.5", "4500.5"] }],
		["de-CH", "4500", { right: ["4'500", "4’500"], notation: ["4,500", "4.500"] }],
		["es", "1500", { right: ["1.500"], notation: ["1,500"] }],
		["es-MX", "1500", { right: ["1,500"], notation: ["1.500"] }],
		["fr", "3,142", { right: ["3,1420"], notation: ["3.142"] }],
		["en-ZA", "2,125", { right: ["2,1250"], notation: ["2.125"] }],
		[
			"en",
			"8",
			{ right: ["8.", "8?"], digits: ["eight"], more: ["8 legs", "2x4=8", "x=8"], wrong: ["9 legs", "88", "-8"] },
		],
		["en", "eight", { form: ["8"] }],
		["en", "Paris", { wrong: ["8", "", " ", "?"] }],
	],
	"fractions, powers and sums": [
		[
			"en",
			"1 1/2",
			{ right: ["1  1 / 2", "1½"], form: ["1.5", "3/2"], digits: ["1 and a half"], wrong: ["11/2", "1", "1/2"] },
		],
		["en", "-2 1/4", { form: ["-2.25"], wrong: ["-1.75", "2 1/4"] }],
		["en", "1/3", { form: ["2/6"], wrong: ["0.33", "1.3", "3/1", "1/0", "0/0"] }],
		["en", "5²", { right: ["5².", "5^2", "5^(2)"], form: ["25", "5x5"], wrong: ["52", "5"] }],
		["en", "3 × 10⁻⁴", { right: ["3x10^-4", "3*10^(-4)"], form: ["0.0003"], wrong: ["3x10-4"] }],
		["en", "3x⁴", { right: ["3x^4"], wrong: ["3×4"] }],
		["en", "2ⁿ⁺¹", { right: ["2^(n+1)"], wrong: ["2n+1"] }],
		["en", "101₂", { wrong: ["1012"] }],
		["en", "x + 1", { right: ["X+1"], form: ["1+x"], wrong: ["x-1", "x"] }],
		["en", "x ≤ 3", { right: ["x<=3"], wrong: ["x<3", "x>=3"] }],
		["en", "2π", { right: ["2pi", "2 pi"] }],
		["en", "√2", { right: ["sqrt(2)"], wrong: ["2"] }],
		["en", "5!", { spacing: ["5"] }],
	],
	units: [
		[
			"en",
			"12 cm",
			{ right: ["12CM", "12.0 cm."], unit: ["12", "12 centimetres"], wrong: ["12 mm", "12 cm2", "120 mm", "13"] },
		],
		["en", "£2.50", { right: ["£2.5", "2.50£", "£ 2,50"], unit: ["2.5", "2.50 pounds"], wrong: ["$2.50", "£250"] }],
		["pt-BR", "R$ 1.200,00", { right: ["r$1200"], unit: ["1200"] }],
		["en", "20 °C", { right: ["20c", "20℃"], unit: ["20"], wrong: ["20 °F", "-20 °C"] }],
		["en", "25%", { right: ["25 %"], form: ["1/4"], unit: ["25", "25 percent"] }],
	],
	"lists, times, dates and ordinals": [
		["en", "2, 5", { right: ["2,5", "2 5", "2; 5"], spacing: ["2.5"], form: ["5, 2"], part: ["2"], wrong: ["25"] }],
		["de", "2,5", { spacing: ["2, 5"] }],
		["de", "(3, 4)", { right: ["(3,4)"], spacing: ["(3.4)", "3, 4"], wrong: ["(4, 3)"] }],
		["en", "(3,4)", { right: ["(3, 4)"], spacing: ["(3.4)"] }],
		["en", "1, 1/2", { spacing: ["1 1/2"] }],
		["en", "3:05", { right: ["03:05"], spacing: ["3.05", "3h05"], form: ["305", "15:05"], wrong: ["6:10", "3:50"] }],
		["en", "2:3", { right: ["2 : 3"], form: ["4:6"], wrong: ["3:2", "23"] }],
		["de", "1.10.2020", { spacing: ["1/10/2020"], wrong: ["1.1.2020", "10.1.2020"] }],
		["en", "1939–1945", { right: ["1939 - 1945"], wrong: ["1940-1946"] }],
		["en", "3rd", { unit: ["3"], digits: ["third"] }],
		["de", "3.", { notation: ["3"] }],
	],
	words: [
		[
			"en",
			"Café au lait",
			{ right: [" café  AU lait. ", "cafe\u0301 au lait?"], accents: ["cafe au lait"], spacing: ["caféaulait"] },
		],
		["fr", "l'eau", { right: ["L’eau"], spacing: ["leau", "l eau"], article: ["eau", "la eau"] }],
		["de", "Straße", { right: ["STRASSE"], accents: ["Strasse"], wrong: ["Strabe"] }],
		["de-CH", "Straße", { right: ["Strasse"] }],
		[
			"de",
			"das Mädchen",
			{ accents: ["das Maedchen", "das madchen"], article: ["die Mädchen", "madchen"], wrong: ["das"] },
		],
		["en", "an apple", { right: ["apple", "'An apple'"], article: ["a apple"], more: ["an apple pie"] }],
		["en", "(to) look (at)", { right: ["look", "to look", "look at", "to look at"] }],
		["en", "colo(u)r", { right: ["color", "colour"] }],
		["en", "iron(III) oxide", { part: ["iron oxide"] }],
		["en", "sin(x)", { part: ["sin"] }],
		["en", "cat", { more: ["cat (dog)", "cat or dog"], wrong: ["cats", "act"] }],
		["en", "U.S.A.", { right: ["usa"] }],
		["en", "I am 8!", { right: ["i am 8"] }],
		["en", "Vitamin A", { part: ["Vitamin"], wrong: ["Vitamin C"] }],
		["en", "C++", { right: ["c++"], wrong: ["C", "C#"] }],
		["en", "CO₂", { right: ["co2"], wrong: ["CO", "C02"] }],
		["en", "?", { right: ["？"], wrong: ["!", "."] }],
		["en", "red, green, blue", { right: ["red green blue", "red,green,blue"], form: ["blue, red, green"] }],
	],
	"what hurried children type": [
		["en", "56", { right: ["=56"], wrong: ["65"] }],
		["en", "3/4", { form: ["3 out of 4", "3\\4"], wrong: ["4 over 3"] }],
		["en", "half past three", { form: ["half past 3", "3:30"] }],
		["en", "7:30 pm", { right: ["7:30 p.m."], form: ["19:30"], wrong: ["7:30 am"] }],
		["en", "24 cm²", { unit: ["24 sq cm", "24 cm squared"], wrong: ["24 cm"] }],
		["en", "didn't", { spacing: ["did not", "didnt"] }],
		["en", "well-known", { right: ["well - known", "well known"], spacing: ["wellknown"] }],
		["en", "2ab - c", { right: ["2ab-c"], wrong: ["2ab c", "2abc"] }],
		["en", "COVID-19", { spacing: ["covid 19"] }],
		["en", "-ing", { spacing: ["ing"] }],
		["en", "salt and pepper", { part: ["salt & pepper"] }],
		["en", "3 million", { form: ["3000000"], wrong: ["4 million"] }],
		["en", "P (A)", { part: ["P"] }],
		["de", "7 Rest 2", { form: ["7R2"], wrong: ["7R3"] }],
		["de", "12 Uhr", { form: ["12:00"] }],
		["de", "2 kg", { unit: ["2 Kilo"], wrong: ["2000 g"] }],
		["es", "0,25", { form: ["0'25"] }],
		["es", "90°", { right: ["90º"] }],
		["es", "1.º", { right: ["1°", "1o"], wrong: ["1ª"] }],
	],
	scripts: [
		["hi", "किताब", { right: ["किताब।"], wrong: ["कताब", "कीताब"] }],
		["hi", "हिंदी", { accents: ["हिन्दी"] }],
		["ar", "عَلِمَ", { right: ["علم", "عَلم"], accents: ["عُلِمَ"] }],
		["ar", "المدرسة", { accents: ["المدرسه"], article: ["مدرسة"] }],
		["tr", "ılık", { right: ["ILIK"], accents: ["ilik", "İLİK"] }],
		["tr", "İzmir", { right: ["izmir"] }],
		["ru", "ёж", { right: ["Ёж!"], accents: ["еж"] }],
		["ja", "がっこう", { right: ["がっこう。"], wrong: ["かっこう"] }],
		["zh", "北京", { right: ["北 京"], part: ["北"], wrong: ["南京"] }],
	],
	"also, exact and within": [
		["en", { answer: "0.5", also: ["1/2"] }, { right: ["½"], form: ["2/4"] }],
		["en", { answer: "Co", exact: true }, { right: [" Co "], wrong: ["CO", "Co.", "Có"] }],
		["en", { answer: "it's 2.50", exact: true }, { right: ["it’s 2.50"], wrong: ["its 2.50", "it's 2.5"] }],
		[
			"en",
			{ answer: "3.14", within: 0.01 },
			{ right: ["3.15", "3,13", "22/7"], notation: ["3,141"], wrong: ["3.1501"] },
		],
		["en", { answer: "9.8 m/s²", within: 0.1 }, { right: ["9.9 m/s2"], unit: ["9.7"], wrong: ["9.8 m/s", "10 m/s2"] }],
		["en", { answer: "0", within: 1e-7 }, { right: ["-0.0000001"], wrong: ["0.00000011"] }],
		["en", { answer: "56", within: 1 }, { right: ["57"], form: ["7x8"] }],
	],
};

const cardOf = (answer) => (typeof answer === "string" ? { answer } : answer);

for (const [kind, rows] of Object.entries(CASES)) {
	test(`the verdicts on ${kind}`, () => {
		const faults = rows.flatMap(([language, answer, outcomes]) =>
			Object.entries(outcomes).flatMap(([expected, texts]) =>
				texts.flatMap((typed) => {
					const { verdict, hint = verdict } = markTyped(cardOf(answer), language, typed);
					return hint === expected
						? []
						: `${language}: ${typed} for ${cardOf(answer).answer} is ${hint}, not ${expected}`;
				}),
			),
		);
		assert.deepEqual(faults, []);
	});
}

/** A seeded source of whole numbers below a bound. */
function randomFrom(seed) {
	let state = seed;
	return (bound) => {
		state = (state * 48271) % 2147483647;
		return state % bound;
	};
}

const PIECES = [..."0123456789  .,:/-+^x*()!'%$½²₂٫٣éßıİœ猫", "the ", "cm", "000", "قَ", "कि"];
const jumble = (random, most) => Array.from({ length: 1 + random(most) }, () => PIECES[random(PIECES.length)]).join("");
const isRight = (card, language, typed) => markTyped(cardOf(card), language, typed).verdict === "right";

test("an answer is right for itself in every language, and among other answers", () => {
	const random = randomFrom(1);
	for (let round = 0; round < 300; round++) {
		const answer = jumble(random, 10).trim() || "0";
		for (const language of LANGUAGES) {
			assert.ok(isRight({ answer, exact: round % 2 === 0 }, language, ` ${answer} `), answer);
			assert.ok(isRight({ answer: "other", also: [answer] }, language, answer), answer);
		}
	}
});

test("a number, as its language writes it, is right for its own value and for no other", () => {
	const random = randomFrom(2);
	// Few digits, so that many pairs differ only in their signs.
	const number = () => ([1, 12, 105, 1005, 1200, 120005][random(6)] * (random(5) ? 1 : -1)) / 10 ** random(5);
	for (const language of LANGUAGES.filter((tag) => !["x-own", "en-ZA"].includes(tag))) {
		const written = (value) =>
			value.toLocaleString(language, {
				useGrouping: !random(2),
				minimumFractionDigits: random(4),
				maximumFractionDigits: 4,
			});
		for (let round = 0; round < 200; round++) {
			const wanted = number();
			const given = random(4) ? number() : wanted;
			const [answer, typed] = [wanted, given].map(written);
			assert.equal(isRight(answer, language, typed), wanted === given, `${language}: ${typed} for ${answer}`);
		}
	}
});

test("a margin holds both its bounds and nothing past them", () => {
	const random = randomFrom(3);
	for (let round = 0; round < 300; round++) {
		const [centre, margin] = [random(2000) - 1000, random(50)];
		const card = { answer: `${centre / 100}`, within: margin / 100 };
		for (const off of [-margin - 1, -margin, margin, margin + 1]) {
			assert.equal(isRight(card, "en", `${(centre + off) / 100}`), Math.abs(off) <= margin, `${card.answer} ${off}`);
		}
	}
});

test("any two texts get a verdict, with a hint from every catalog exactly when it is a near miss", () => {
	const random = randomFrom(4);
	const catalogs = SHIPPED.map((tag) =>
		readFileSync(new URL(`../../src/i18n/catalogs/${tag}/page/quiz.ftl`, import.meta.url), "utf8"),
	);
	for (let round = 0; round < 4000; round++) {
		const [answer, typed] = [0, 1].map(() => jumble(random, round % 100 ? 4 : 800));
		const card = { answer, exact: round % 7 === 0, within: round % 3 ? undefined : 0.5 };
		const { verdict, hint } = markTyped(card, LANGUAGES[random(LANGUAGES.length)], typed);
		assert.equal(hint !== undefined, verdict === "again");
		assert.ok(!hint || (!card.exact && catalogs.every((catalog) => catalog.includes(`\nhint-${hint} = `))), hint);
	}
});

test("a card brings up a keyboard on which its answer can be typed", () => {
	const keyboards = {
		numeric: ["56", "20,000", "7.0", "४५", { answer: "007", exact: true }],
		decimal: ["0.5", "0.125", "1,200.75"],
		text: ["-6", "3/4", "½", "3.142", "12 cm", "50%", "5²", "2, 5", "3:05", "cat", { answer: "0.5", exact: true }],
	};
	for (const [keyboard, answers] of Object.entries(keyboards)) {
		for (const answer of answers) assert.equal(keyboardFor(cardOf(answer), "en"), keyboard, cardOf(answer).answer);
	}
	assert.deepEqual(
		["3.200", "2,5", "3,142", "3."].map((answer) => keyboardFor({ answer }, "de")),
		["numeric", "decimal", "text", "text"],
	);
});

test("only an answer whose halves stand alone has alternatives", () => {
	assert.deepEqual(alternativesIn("sofa/couch"), ["sofa", "couch"]);
	assert.deepEqual(alternativesIn("der Weg; der Pfad"), ["der Weg", "der Pfad"]);
	assert.deepEqual(alternativesIn("(to) begin / (to) start"), ["(to) begin", "(to) start"]);
	assert.deepEqual(alternativesIn("घर/मकान"), ["घर", "मकान"]);
	const units = ["km/h", "mg/ml", "miles/hour", "किमी/घंटा", "كم/ساعة", "3/4", "1/2/2020", "2; 3", "a/b", "AC/DC"];
	const others = ["sofa", "and/or", "amigo/a", "Lehrer/in", "der/die Angestellte", "go (by bus/train)", "http://a.b/c"];
	for (const answer of [...units, ...others]) assert.deepEqual(alternativesIn(answer), [], answer);
});

test("the manual's examples get the verdicts that it states", () => {
	const manual = readFileSync(new URL("../../docs/marking.md", import.meta.url), "utf8");
	const cellsOf = (line) =>
		line
			.split("|")
			.slice(1, -1)
			.map((cell) => cell.split("`").filter((_, at) => at % 2));
	const rows = manual
		.split("\n")
		.map(cellsOf)
		.filter((cells) => cells.length === 4 && cells[0].length === 1);
	assert.equal(rows.length, 12);
	for (const [[answer], ...columns] of rows) {
		for (const [at, verdict] of ["right", "again", "wrong"].entries()) {
			for (const typed of columns[at]) assert.equal(markTyped({ answer }, "en", typed).verdict, verdict, typed);
		}
	}
});

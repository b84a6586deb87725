// Marks a typed answer. Both texts are read in the same way, and then the first step that applies gives the verdict.
// Doubt never becomes a mark: where a fair teacher might go either way, the pupil gets a hint and another try.
import { plainDigits } from "../player/digits.js";
import {
	areWithin,
	COMMA_NOTATION,
	minutesPastTwelve,
	NUMBER_NAME,
	notationFor,
	POINT_NOTATION,
	quantityIn,
	rationalProduct,
	withPlainNumerals,
} from "./numbers.js";

/** @import { Notation } from "./numbers.js" */

/**
 * @typedef {{ answer: string, also?: string[], exact?: boolean, within?: number }} TypedCard
 * @typedef {{ verdict: "right" | "again" | "wrong", hint?: string }} TypedVerdict
 * @typedef {[RegExp, string | ((found: string, ...groups: string[]) => string)][]} Rewrites
 * @typedef {ReturnType<typeof answerReading>} Reading
 * @typedef {{ language: string, within?: number }} Setting
 * @typedef {(answer: Reading, typed: Reading, setting: Setting) => unknown} Step
 */

/** @type {(text: string, rewrites: Rewrites) => string} */
const rewrittenBy = (text, rewrites) =>
	rewrites.reduce((result, [from, to]) => result.replace(from, /** @type {string} */ (to)), text);

/**
 * The forms that keyboards give to one sign. Even an exact answer is forgiven these.
 * @type {Rewrites}
 */
const KEYBOARD_FORMS = [
	[/\p{Cf}|\ufe0f|\u0640/gu, ""],
	[/\s/g, " "],
	[/[`\xb4\u02bc\u2018\u2019\u2032]/g, "'"],
	[/[\u201c-\u201e\u2033]/g, '"'],
	[/[\u2010-\u2014\u2212]/g, "-"],
	[/[\xb7\xd7\u22c5]/g, "*"],
	// 1 and a half is not 11/2, 5 squared is not 52, and 101 in base 2 is not 1012.
	[/(\d)(?=[\xbc-\xbe\u2150-\u215e])/g, "$1 "],
	[/[\xb2\xb3\xb9\u02e3\u2070-\u207f]+/g, (power) => (/.[\u207a\u207b]./.test(power) ? `^(${power})` : `^${power}`)],
	[/(\d)(?=[\u2080-\u2089])/g, "$1_"],
	[/.+/g, (text) => text.normalize("NFKC")],
	[/\u2212/g, "-"],
	[/[\xf7\u2044\u2215]/g, "/"],
	[/\u060c/g, ","],
];

/**
 * Signs that keyboards lack, as they are typed plainly.
 * @type {Rewrites}
 */
const PLAIN_SPELLINGS = [
	[/ +/g, " "],
	[/\u0153/g, "oe"],
	[/\xe6/g, "ae"],
	[/i\u0307/g, "i"],
	[/\u03c2/g, "\u03c3"],
	[/\u03c0(?!\p{sc=Grek})/gu, "pi"],
	[/\u221a/g, "sqrt"],
	[/\u2264/g, "<="],
	[/\u2265/g, ">="],
	[/\u2260/g, "!="],
	[/\xb1/g, "+/-"],
	[/\u2192/g, "->"],
	// Keyboards have the sign of an ordinal, or that of a degree, or neither.
	[/\b(\d+)\.?o(?=[cf]?\b(?!'))/g, "$1\xb0"],
	[/\xb0 ?(?=[cf]\b)/g, ""],
	[/(\^|sqrt) ?[({](-?\d+|[a-z])[)}]/g, "$1$2"],
	// cm2, H2O and Na+ need no sign before their small figures. The letter x may also mean "times", so it waits.
	[/([a-wyz])[_^](?=\d|[+-](?!\w))/g, "$1"],
	[/\u066c/g, "'"],
	[/\u066a/g, "%"],
];

const HYPHEN_IN_A_WORD = /([\p{L}\p{M}]{2}) ?- ?(?=\p{L})|(\p{L}) ?- ?(?=\p{L}{2})/gu;

/**
 * The punctuation of a sentence goes, and that of a number or a symbol stays.
 * @type {Rewrites}
 */
const SENTENCE_PUNCTUATION = [
	[/^'(.+)'\.?$/, "$1"],
	[/\b(?:[a-z]\.)+[a-z]\b/g, (initials) => initials.replaceAll(".", "")],
	// The second group is what stays: 2.5, 3 : 4, 0.33..., != and the comma of "1, 1/2".
	[
		/(\d(?:\.(?=\d)| ?: ?(?=\d)|\.{3}|, (?=\d+\/))|!=)|[.,:;?"\xa1\xab\xbb\xbf\u061b\u061f\u06d4\u0964\u3001\u3002]/g,
		(_, kept) => kept ?? " ",
	],
	// Without a word beside it, the mark of 5! is a factorial.
	[/.+/, (text) => (/\p{L}[\p{L}\p{M}]|\p{Lo}/u.test(text) ? text.replace(/!(?!=)/g, " ") : text)],
	// A hyphen in a word is as good as a space, but x-y and 2ab-c are differences.
	[/.+/, (text) => (/[+=^*]|\d[a-z]/.test(text) ? text : text.replace(HYPHEN_IN_A_WORD, "$1$2 "))],
	[/ +/g, " "],
	[/^ | $/g, ""],
	// Spaces round a sign mean nothing, but the minus of "it is -6" belongs to the 6.
	[/( -(?=\d))| ?([-+*^/=<>:']) ?/g, "$1$2"],
	[/^[+=](?=\d)/, ""],
	// Money is the same with its sign on either side.
	[/(r\$|\br[ps]|\p{Sc}) ?(-?\d[\d._]*)/gu, "$2$1"],
];

/**
 * What is left of letters without their accents. Hindi's vowel signs are letters, so they stay.
 * @type {Rewrites}
 */
const WITHOUT_ACCENTS = [
	[/[\u0919\u091e\u0923\u0928\u092e]\u094d|\u0901|\u0902|\u093c|[\u0300-\u036f]|[\u0653-\u0655]/g, ""],
	[/\xdf/g, "ss"],
	[/\u0131/g, "i"],
	[/\xf8/g, "o"],
	[/\u0142/g, "l"],
	[/\u0111/g, "d"],
	[/\u0629/g, "\u0647"],
	[/[\u0649\u06cc]/g, "\u064a"],
];

/** Arabic and Hebrew are mostly written without these. */
const VOWEL_MARKS = /[\u05b0-\u05bc\u05c1\u05c2\u064b-\u0652\u0670]/g;
const ENGLISH_LEAD = /^(?:(?:an?|to) (?=\p{L}\S)|the )/u;
const ANY_ARTICLE =
	/^(?:(?:an?|the|to|de[mnrs]|die|das|eine?|[ei]l|l[aeo]s?|[ao]s?|u[mn][ae]?)(?: |$)|l'|\u0627\u0644)/;

/** @param {string} text */
const keyboardForm = (text) => rewrittenBy(plainDigits(text), KEYBOARD_FORMS).trim();

/** @param {string} text */
const unaccented = (text) => rewrittenBy(text.normalize("NFD"), WITHOUT_ACCENTS);

/**
 * A space counts only between two words of a script that has spaces, or between two numbers.
 * @param {string} text
 */
const tightened = (text) => text.replace(/(\d (?=\d)|(?![\u3040-\u9fff])[\p{L}\p{M}] (?=\p{L}))| /gu, "$1");

/**
 * Whether all of `few` is found in `many`, in order.
 * @param {Iterable<string>} few
 * @param {string | string[]} many
 */
function isFoundIn(few, many) {
	let next = 0;
	return [...few].every((item) => {
		next = many.indexOf(item, next) + 1;
		return next > 0;
	});
}

/**
 * A text in each of the forms that the steps compare.
 * @param {string} written In small letters.
 * @param {Notation} notation
 */
function answerReading(written, notation) {
	const spelt = rewrittenBy(written, PLAIN_SPELLINGS).replace(VOWEL_MARKS, "").replaceAll("\u066b", notation.decimal);
	// An answer may be nothing but punctuation.
	const plain = rewrittenBy(withPlainNumerals(spelt, notation), SENTENCE_PUNCTUATION) || written;
	const terms = unaccented(plain).match(/[\u4e00-\u9fff]|(?:\d \d+\/|\/\d|[^ &='/()\u4e00-\u9fff])+/g) ?? [];
	return { written, spelt, plain, terms, quantity: quantityIn(tightened(plain)) };
}

/** @type {(form: (text: string) => string) => (a: string, b: string) => boolean} */
const alikeAs = (form) => (a, b) => form(a) !== "" && form(a) === form(b);

/** @type {(a: string, b: string) => boolean} */
const areSameText = (a, b) =>
	alikeAs((text) => tightened(text.replaceAll("*", " x ")))(a, b) ||
	alikeAs((text) => tightened(text.replace(/x[_^](?=\d)/g, "x")))(a, b);

/**
 * A step that applies when the texts are alike in a looser form.
 * @type {(form: (text: string) => string) => Step}
 */
const alikeWhen = (form) => (answer, typed) => alikeAs(form)(answer.plain, typed.plain);

/** @type {Step} The typed text is the answer. In English, an article or "to" may be left out or added. */
function isTheAnswer({ plain: wanted }, { plain: given }, { language }) {
	const lead = language === "en" ? ENGLISH_LEAD : "";
	return (
		areSameText(wanted.replace(lead, ""), given) ||
		areSameText(wanted, given.replace(lead, "")) ||
		areSameText(wanted, given)
	);
}

/** @type {Step} Vowel marks may be left out, but other ones make another word. */
function hasOtherVowels(answer, typed, setting) {
	const [wanted, given] = [answer, typed].map(({ written }) => written.replace(/[^\p{L}\p{M}]/gu, ""));
	const areVowelled = [wanted, given].every((text) => text.match(VOWEL_MARKS));
	return areVowelled && isTheAnswer(answer, typed, setting) && !isFoundIn(given, wanted) && !isFoundIn(wanted, given);
}

/** @type {Step} In German and its neighbours, "3." is "third". */
function lacksOrdinalPoint(answer, typed, { language }) {
	const isOrdinal = /^(cs|da|de|fi|hr|hu|n[bno]|pl|s[klr]|tr)$/.test(language) && /^\d\d?\.$/.test(answer.written);
	return isOrdinal && `${typed.written}.` === answer.written;
}

/** @type {Step} Whatever their units, the amounts are equal, or as near as the card asks. Times are no ratios. */
function hasTheAmount({ quantity: wanted }, { quantity: given }, { within }) {
	if (!wanted || !given) return false;
	const areTimes = [wanted, given].every(({ amount }) => /:\d\d$/.test(amount));
	return areTimes ? wanted.amount === given.amount : areWithin(wanted.value, given.value, within);
}

/** @type {Step} An equal value in another form may not be what was asked for: 18/24, 0.75 or 75% for 3/4. */
function hasTheValue(answer, typed, setting) {
	const [wanted, given] = [answer.quantity, typed.quantity];
	if (!wanted || !given) return false;
	if (wanted.unit === given.unit) return wanted.name === given.name && hasTheAmount(answer, typed, setting);
	const [percent, share] = wanted.unit ? [wanted, given] : [given, wanted];
	return percent.unit === "%" && !share.unit && areWithin(percent.value, rationalProduct(share.value, [100n, 1n]));
}

/** @type {Step} With a margin, any one number that is near enough is right. A sum is not yet a number. */
function isNearEnough(answer, typed, setting) {
	const isOneNumber = !/[+*x:]/.test(typed.plain.replace(/^x=|[*x] ?10\^/g, ""));
	const isSameUnit = answer.quantity?.unit === typed.quantity?.unit;
	return typeof setting.within === "number" && isOneNumber && isSameUnit && hasTheValue(answer, typed, setting);
}

/** @type {Step} The unit is missing, or may be the right one by another name. Any other unit is wrong. */
function hasDoubtfulUnit(answer, typed, setting) {
	const units = [answer, typed].map(({ quantity }) => unaccented(quantity?.unit ?? ""));
	const [short, long] = [...units].sort((a, b) => a.length - b.length);
	const isShortened = short[0] === long[0] && isFoundIn(short, long) && !/[\d/]/.test(long);
	const isNickname = /^(kg,kilos?|\D+[23],.*(sq|[ck]ub|[cq]uadr|carr|persegi).*)$/.test(`${short},${long}`);
	const isSpeltOut = long.length > 2 && (isShortened || isNickname || !/\p{L}/u.test(short));
	return units[0] && short !== long && (!units[1] || isSpeltOut) && hasTheAmount(answer, typed, setting);
}

/** @type {Step} Only accents differ, or the German way of typing without them. */
const differsInAccents = (answer, typed, setting) =>
	[unaccented, (/** @type {string} */ text) => text.normalize("NFD").replaceAll("\u0308", "e")].some((form) =>
		isTheAnswer({ ...answer, plain: form(answer.plain) }, { ...typed, plain: form(typed.plain) }, setting),
	);

/** @type {Step} Only spaces, apostrophes, brackets or the signs between the parts of a time or a date differ. */
function differsInSpacing(answer, typed) {
	const areAlike = alikeAs((text) =>
		unaccented(text)
			.replace(/ not\b/g, "nt")
			.replace(/^-(?=\p{L}{2})|(\p{L}{4})-/gu, "$1")
			.replace(/^(\d+)[/-](\d+)[/-](?=\d+$)/, "$1.$2.")
			.replace(/(\d)[ .,:h]+(?=\d)/g, "$1_")
			.replace(/[ .,'!()[\]]|(\d)[-*](?=\p{L})/gu, "$1"),
	);
	return areAlike(answer.plain, typed.plain) || (/\d/.test(answer.spelt) && areAlike(answer.spelt, typed.spelt));
}

/** @type {Step} It may be the same time on another clock: 19:30 for 7:30 pm. But am is not pm. */
function isTheTime({ spelt: wanted }, { spelt: given }) {
	const texts = [wanted, given];
	const isTime = texts.some((text) => /\d:\d\d/.test(text)) && texts.some((text) => /\d$/.test(text));
	return isTime && minutesPastTwelve(wanted) === minutesPastTwelve(given);
}

/** @type {Step} The figures are the same, with a word or a stray sign between them: "3 out of 4", "7 r 2". */
function differsBetweenFigures({ spelt: wanted }, { spelt: given }) {
	const hasLink = /^\d+ ?(?:[\\'\p{Sc}]|r|\p{L}[\p{L} ]+) ?\d+$/u.test(given);
	return hasLink && alikeAs((text) => `${text.match(/-?\d+/g)}`)(wanted, given);
}

/** @type {Step} The word is right, and its article is missing or another. */
const differsInArticle = alikeWhen((text) => unaccented(text).replace(ANY_ARTICLE, ""));

/** @type {Step} The order of a list or a sum may not matter. That of a point in brackets does. */
const differsInOrder = alikeWhen((text) => (/[([]/.test(text) ? "" : `${text.split(/[ +*=]|\/(?!\d)/).sort()}`));

/** @type {Step} She gave some of the answer's words, and more than its article. */
const isPartOfIt = (answer, typed) =>
	typed.terms.length > 0 && typed.plain.replace(ANY_ARTICLE, "") && isFoundIn(typed.terms, answer.terms);

/** @type {Step} The answer is there, among more words or with a unit. */
const hasMoreThanIt = (answer, typed, setting) =>
	(answer.terms.length > 0 && isFoundIn(answer.terms, typed.terms)) ||
	(!answer.quantity?.unit && hasTheAmount(answer, typed, setting));

/** @type {Step} A number is wanted, and she wrote words, which may name it. */
function hasWordsForNumber({ quantity }, { plain }) {
	if (!quantity) return false;
	const isPartlyWords = !quantity.unit && NUMBER_NAME.test(unaccented(plain));
	return /\d/.test(plain) ? isPartlyWords : /\p{L}/u.test(plain);
}

/** @type {Step} She wrote a number where the answer may have its name: "8" for "eight", "half past 3". */
function hasNumberForWords(answer, typed, { language }) {
	const areNamesKnown = /^(de|en|es|fr|id|pt)$/.test(language);
	const mayNameIt = areNamesKnown ? NUMBER_NAME.test(unaccented(answer.plain)) : !/\d/.test(answer.plain);
	const others = typed.terms.filter((term) => !/^[-\d.:/]+$/.test(term));
	const isOtherAmount = answer.quantity && typed.quantity?.unit;
	return mayNameIt && !isOtherAmount && others.length < typed.terms.length && isFoundIn(others, answer.terms);
}

/** @type {TypedVerdict} */
const RIGHT_VERDICT = { verdict: "right" };
/** @type {(hint: string) => TypedVerdict} */
const nearMiss = (hint) => ({ verdict: "again", hint });

/** @type {[Step, TypedVerdict][]} */
const MARKING_STEPS = [
	[hasOtherVowels, nearMiss("accents")],
	[lacksOrdinalPoint, nearMiss("notation")],
	[isTheAnswer, RIGHT_VERDICT],
	[isNearEnough, RIGHT_VERDICT],
	[hasTheValue, nearMiss("form")],
	[differsInAccents, nearMiss("accents")],
	[differsInSpacing, nearMiss("spacing")],
	[hasDoubtfulUnit, nearMiss("unit")],
	[isTheTime, nearMiss("form")],
	[differsBetweenFigures, nearMiss("form")],
	[differsInArticle, nearMiss("article")],
	[differsInOrder, nearMiss("form")],
	[hasWordsForNumber, nearMiss("digits")],
	[isPartOfIt, nearMiss("part")],
	[hasMoreThanIt, nearMiss("more")],
	[hasNumberForWords, nearMiss("form")],
];

/**
 * The answer with and without each of its first words in brackets. Those of f(x), iron(III) and Ca(OH)2 stay.
 * @param {string} answer
 */
function bracketChoices(answer) {
	const optional = /((?:^|[\p{L}\p{M}]{3}|[\p{L}\p{M}\d.] (?!\(.\))))\((?![ivx]+\))([\p{L}\p{M} '.,]+)\)(?![\d^])/u;
	let choices = [answer];
	for (let round = 0; round < 3; round++) {
		const fewer = choices.flatMap((text) => [text.replace(optional, "$1$2"), text.replace(optional, "$1")]);
		choices = [...new Set(fewer)];
	}
	return [...new Set([answer, ...choices])].filter((text) => text.trim());
}

/**
 * The verdict of each way to read one answer and the typed text. A way that is wrong gives none.
 * @param {string} answer
 * @param {string} typed
 * @param {string} tag
 * @param {number} [within]
 */
function verdictsAgainst(answer, typed, tag, within) {
	const language = /^[a-z]{2,3}(?![a-z])/.exec(tag.toLowerCase())?.[0] ?? "und";
	const own = notationFor(tag);
	// Capitals have no sharp s, and nor have the Swiss.
	const viaCapitals = /^de-(ch|li)/i.test(tag) || [answer, typed].some((text) => !/\p{Ll}/u.test(text));
	const [wanted, given] = [answer, typed].map((text) =>
		(viaCapitals ? text.toLocaleUpperCase(language) : text).toLocaleLowerCase(language).normalize(),
	);
	/** @type {(text: string, answerNotation: Notation, typedNotation: Notation) => TypedVerdict[]} */
	const stepThrough = (text, answerNotation, typedNotation) => {
		const reading = answerReading(text, typedNotation);
		return bracketChoices(wanted).flatMap((choice) => {
			const model = answerReading(choice, answerNotation);
			return MARKING_STEPS.find(([step]) => step(model, reading, { language, within }))?.[1] ?? [];
		});
	};
	const verdicts = stepThrough(given, own, own);
	// Where a comma is no decimal sign, a list of numbers needs no spaces.
	if (own.decimal === "." && /\d, \d/.test(wanted)) verdicts.push(...stepThrough(given.replace(/,/g, ", "), own, own));
	// 3,142 is one number here and another abroad.
	const notations = /\d[.,]\d{3}/.test(`${wanted} ${given}`) ? [POINT_NOTATION, COMMA_NOTATION] : [];
	const abroad = notations.flatMap((first) => notations.flatMap((second) => stepThrough(given, first, second)));
	return [
		...(abroad.includes(RIGHT_VERDICT) ? [nearMiss("notation")] : []),
		...verdicts,
		...abroad.filter(({ hint }) => hint),
	];
}

/**
 * A near miss has a hint, whose message in the catalog is `hint-` and that key.
 * @param {TypedCard} card
 * @param {string} language The answer's, as a BCP 47 tag.
 * @param {string} typed
 * @returns {TypedVerdict}
 */
export function markTyped({ answer, also, exact, within }, language, typed) {
	const given = keyboardForm(typed);
	const accepted = [answer, ...(also ?? [])].map((text) => keyboardForm(`${text}`));
	if (given && accepted.includes(given)) return { verdict: "right" };
	if (!given || exact) return { verdict: "wrong" };
	const verdicts = accepted.flatMap((text) => verdictsAgainst(text, given, language, within));
	if (verdicts.includes(RIGHT_VERDICT)) return { verdict: "right" };
	// A part of one accepted answer may be the whole of another, whose hint then says more.
	return { ...(verdicts.find(({ hint }) => hint !== "part") ?? verdicts[0] ?? { verdict: "wrong" }) };
}

/**
 * The `inputmode` with which a right answer can be typed. A phone's decimal pad has either a point or a comma.
 * @param {TypedCard} card
 * @param {string} language
 * @returns {"numeric" | "decimal" | "text"}
 */
export function keyboardFor(card, language) {
	const written = keyboardForm(`${card.answer}`);
	const numeral = card.exact ? written : answerReading(written, notationFor(language)).plain;
	const isRightWith = (/** @type {string} */ sign) =>
		markTyped(card, language, numeral.replace(".", sign)).verdict === "right";
	if (!/^\d+(\.\d+)?$/.test(numeral) || !isRightWith(".") || !isRightWith(",")) return "text";
	return numeral.includes(".") ? "decimal" : "numeric";
}

/**
 * The halves of an answer such as "sofa/couch", which a teacher may wish to accept one by one.
 * @param {string} answer
 */
export function alternativesIn(answer) {
	const halves = answer.split(/[/;\u061b\uff0f\uff1b]/).map((half) => half.trim());
	const isWords = /^(?=.*(?:\p{Ll}.|.\p{Ll}|\p{Lo}))(?!-)(?:[\p{L}\p{M} '\u2019.,!?\xa1\xbf-]|\([^()]*\))+$/u;
	const isUnit = /^([cdkm][glm]|mol|min(ute)?|sec(ond)?|hr|hour|hora|heure|stunde|jam)$/i;
	const isEnding = /^(or|[aeo]s|in|innen|ne|ve|euse|t?rice)$/;
	const isPerHour = /\/ ?(\u0918\u0902\u091f\u093e|\u0633\u0627\u0639\u0629)$/.test(answer);
	const standsAlone = (/** @type {string} */ half) =>
		isWords.test(half) && !isUnit.test(half) && !isEnding.test(half) && half.toLowerCase().replace(ANY_ARTICLE, "");
	return halves.length > 1 && !isPerHour && halves.every(standsAlone) ? [...new Set(halves)] : [];
}

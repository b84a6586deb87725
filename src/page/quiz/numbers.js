// How numbers are written, and what they are worth. Values are exact, so no float is ever compared.

/**
 * The sign before the decimals, and the signs that may part thousands.
 * @typedef {{ decimal: string, groups: string }} Notation
 * @typedef {[numerator: bigint, denominator: bigint]} Rational
 */

export const POINT_NOTATION = { decimal: ".", groups: ", '" };
export const COMMA_NOTATION = { decimal: ",", groups: ". '" };

/**
 * The first row that fits a language and region holds. Browsers' own tables differ, and a mark must not.
 * @type {[RegExp, Notation][]}
 */
const NOTATIONS_BY_PLACE = [
	[/^(de|it)-(ch|li)/, { decimal: ".", groups: " '" }],
	[/^es-(419|cu|do|gt|hn|mx|ni|pa|pe|pr|sv|us)/, POINT_NOTATION],
	[/^(az|bs|ca|da|de|el|es|eu|gl|hr|id|is|it|mk|nl|pt|ro|sl|sr|tr|vi|ar-(dz|lb|ly|ma|mr|tn))-/, COMMA_NOTATION],
	[/^(af|be|bg|cs|et|fi|fr|hu|hy|ka|kk|lt|lv|n[bno]|pl|ru|sk|sq|sv|uk|uz|en-za)-/, { decimal: ",", groups: " '" }],
];

/** @param {string} language */
export function notationFor(language) {
	const place = `${language.toLowerCase()}-`.replace(/-[a-z]{4}-/, "-");
	return NOTATIONS_BY_PLACE.find(([places]) => places.test(place))?.[1] ?? POINT_NOTATION;
}

/**
 * A numeral with a point and no spare zeros, if the notation can read it. Groups may be India's, as in 2,50,000.
 * @param {string} numeral
 * @param {Notation} notation
 */
function numeralIn(numeral, { decimal, groups }) {
	const [whole, decimals = "", ...more] = numeral.split(decimal);
	const group = /^[1-9]\d{0,2}(\D)(?:(?:\d{3}\1)*|(?:\d\d\1)*)\d{3}$/.exec(whole)?.[1];
	const isWholeSound = group ? groups.includes(group) : !/\D/.test(whole);
	if (!isWholeSound || /\D/.test(decimals) || more.length > 0) return undefined;
	return `${BigInt(whole.replace(/\D/g, ""))}.${decimals}`.replace(/\.?0*$/, "");
}

/**
 * A numeral in our own notation, or in another if it can mean only one thing there.
 * @param {string} numeral
 * @param {Notation} notation
 * @returns {string}
 */
function plainNumeral(numeral, notation) {
	const own = numeralIn(numeral, notation);
	if (own) return own;
	const [point, comma] = [POINT_NOTATION, COMMA_NOTATION].map((other) => numeralIn(numeral, other));
	// 3.142 in French may be either, so it equals only itself.
	if (point && comma) return numeral.replace(/\D/, "_");
	// What is no number is a list or a date.
	const items = numeral.split(/[, ]/);
	return point ?? comma ?? (items.length > 1 ? items.map((item) => plainNumeral(item, notation)).join(", ") : numeral);
}

/**
 * `text`, with each numeral in the one spelling that its value has.
 * @param {string} text
 * @param {Notation} notation
 */
export function withPlainNumerals(text, notation) {
	return (
		text
			// (3,4) is a point on a grid.
			.replace(/([([]-?\d+),(?=\d+[)\]])/g, "$1, ")
			.replace(/(^-?|[ (=\p{Sc}](?=\.))([.,]\d)/gu, (_, before, decimals) => `${before}0${decimals}`)
			// The zero of 3:05 and of 1h05 is not spare.
			.replace(
				/([:h]0\d)|\d+(?:[.,']\d+| \d{3}(?![\d/]))*(?!\d)/g,
				(numeral, time) => time ?? plainNumeral(numeral, notation),
			)
	);
}

/** @type {(a: Rational, b: Rational) => Rational} */
const rationalSum = ([a, b], [c, d]) => [a * d + c * b, b * d];
/** @type {(a: Rational, b: Rational) => Rational} */
export const rationalProduct = ([a, b], [c, d]) => [a * c, b * d];

/**
 * @param {string} decimal
 * @param {number} [power]
 * @returns {Rational}
 */
function rationalOf(decimal, power = 1) {
	const [whole, decimals = ""] = decimal.split(".");
	const parts = [BigInt(whole + decimals), 10n ** BigInt(decimals.length)];
	const [above, below] = parts.map((part) => part ** BigInt(Math.abs(power)));
	return power < 0 ? [below, above] : [above, below];
}

/**
 * A decimal, a power, a fraction, a mixed number or a ratio. What is none of them has the denominator 0.
 * @param {string} text
 * @returns {Rational}
 */
function factorValue(text) {
	const parts = /^(-?)(?:(\d+) (?=\d+\/))?(\d+(?:\.\d+)?)(?:\^(-?\d\d?)|[/:](\d+(?:\.\d+)?))?$/.exec(text);
	if (!parts) return [0n, 0n];
	const [, minus, whole = "0", above, power = "1", below = "1"] = parts;
	const fraction = rationalProduct(rationalOf(above, Number(power)), rationalOf(below, -1));
	return rationalProduct(rationalSum(rationalOf(whole), fraction), [minus ? -1n : 1n, 1n]);
}

/**
 * The value of plain numerals that are added and multiplied. 3-5 has none, since it may be a range or a score.
 * @param {string} text
 */
function exactValueOf(text) {
	const terms = text.split("+").map((term) => term.split(/[*x]/).map(factorValue).reduce(rationalProduct));
	const value = terms.reduce(rationalSum);
	return value[1] > 0n ? value : undefined;
}

/**
 * Whether two values differ by `margin` at most. The margin is the decimal that the teacher wrote, not its float.
 * @param {Rational} a
 * @param {Rational} b
 * @param {number} [margin]
 */
export function areWithin(a, b, margin = 0) {
	const [mantissa, exponent] = margin.toExponential().split("e");
	const [most, per] = rationalProduct(rationalOf(mantissa), rationalOf("10", Number(exponent)));
	const [gap, scale] = rationalSum(a, [-b[0], b[1]]);
	return (gap < 0n ? -gap : gap) * per <= most * scale;
}

/**
 * The amount and the unit of a text such as "12 cm", "3/4" or "x=11".
 * @param {string} text
 */
export function quantityIn(text) {
	const [, name = "", amount = "", unit = ""] =
		/^([a-z]=)?(-?\d(?:[\d .:/^*+-]|x(?=\d))*)(\D+[23]?)?$/.exec(text) ?? [];
	const value = exactValueOf(amount);
	const isUnit = /^(?!.*[-+=<>(])[\p{L}\p{Sc}%\xb0'/]|^$/u.test(unit);
	return value && isUnit ? { name, amount, unit, value } : undefined;
}

/**
 * The minutes past twelve of what may be a time, such as 7:30 pm, 19.30 or 7 Uhr.
 * @param {string} text
 */
export function minutesPastTwelve(text) {
	const [, hours, minutes = 0] = /^(\d\d?)(?:[:.h]?(\d\d))?[ a-z.']*$/.exec(text) ?? [];
	return (Number(hours) % 12) * 60 + Number(minutes);
}

/** How the names of numbers begin in our languages with Latin letters. A false find costs only a second try. */
export const NUMBER_NAME = new RegExp(
	`\\b(${[
		"zero|one|tw[eo]|th(ree|ir|ous)|fou?r|fi[fv]|six|seven|eigh|nin|ten|eleven|hundred|[mb]il|half|quar|point|minus",
		"null|ein|zw|dr[ei]{2}|vier|funf|sech|sieb|acht|neun|zehn|elf|hundert|tausend|halb|komma",
		"cero|u[mn][aeo]?\\b|d[eo]u?[csxz]|d[iu][aexz]|dois|tr[eo]i?[cnsz]|[cq]u?[ai][nrt]|se[ipst]|siet|o[cin][ehtz]",
		"huit|neuf|n(o|ue)v|ve?in[gt]|soix|ci?e[mn]|nol|satu|tiga|empat|lima|enam|tujuh|delapan|se[bmr]",
		"menos|moins|[ivx]{2,}\\b",
	].join("|")})`,
);

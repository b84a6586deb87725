// What a typed answer is forgiven. Accents and signs always count.
import { plainDigits } from "../digits.js";

/** @import { Question } from "../types.js" */

/**
 * Keyboards differ in which of these they offer for the same mark.
 * @param {string} text
 */
function plainMarks(text) {
	return text
		.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
		.replace(/[\u2018\u2019\u02bc]/g, "'")
		.replace(/[\u201c\u201d\u201e]/g, '"')
		.replace(/[\u2010-\u2013\u2212]/g, "-")
		.replace(/\p{Cf}/gu, "");
}

/** @param {string} text */
function essenceOf(text) {
	const { lang } = document.documentElement;
	const small = text.toLocaleUpperCase(lang).toLocaleLowerCase(lang).normalize();
	return (
		plainMarks(plainDigits(small))
			// A space may part thousands, but 1 1/2 is not 11/2.
			.replace(/(\d)\s+(?=\d)(?!\d{3}(?![\d/]))/g, "$1_")
			.replace(/\s/g, "")
			.replace(/(\d)[,\u066b](?=\d)/g, "$1.")
			.replace(/(.)[.\u06d4\u0964\u3002]$/, "$1")
	);
}

/**
 * In English the comma in 1,000 may part thousands, and in German the point may.
 * @param {string} text
 */
function readingsOf(text) {
	const [mark] = (1e6).toLocaleString(document.documentElement.lang).match(/[.,]/) ?? [];
	const grouped = new RegExp(`(^|[^\\d.,])([1-9]\\d{0,2}(?:[${mark ?? ""}]\\d{3})+)(?!\\d)`, "g");
	const ungrouped = plainDigits(text).replace(grouped, (_, before, digits) => before + digits.replace(/\D/g, ""));
	return [text, ungrouped].map(essenceOf);
}

/**
 * @param {Question} question
 * @param {string} typed
 */
export function isTypedRight({ answer, also }, typed) {
	const accepted = [`${answer}`, ...also].flatMap(readingsOf);
	return readingsOf(typed).some((reading) => accepted.includes(reading));
}

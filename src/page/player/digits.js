/**
 * `text`, with the digits of any script as 0 to 9. They all lie in runs of ten, from their 0.
 * @param {string} text
 */
export function plainDigits(text) {
	return text.replace(/\p{Nd}/gu, (digit) => {
		const code = Number(digit.codePointAt(0));
		let zero = code;
		while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
		return `${(code - zero) % 10}`;
	});
}

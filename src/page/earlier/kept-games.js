// Opens the games that earlier releases kept in a browser.

/**
 * Release 0.2.0 kept one game's text under the board's key itself. It is read, and left as it is.
 * @param {string} text
 * @param {string} prints the fingerprint of this page's words
 */
export const recordOfRelease2 = (text, prints) => ({ id: `${prints.split(" ")[0]}-${text}`, text, time: 0, prints });

/**
 * Release 0.3.0 named cards by their places, which on a page with other words may mean other cards.
 * @param {string} text
 */
export const withoutCardNumbers = (text) => text.replace(/&cards=[\d,]*(?=&|$)/, "&cards=");

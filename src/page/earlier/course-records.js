// Opens the records that earlier releases left in a course.

/** @import { Card } from "../player/types.js" */

/**
 * Release 0.1.0 wrote only a digit for each scenario, in their order.
 * @param {string} record
 * @param {number} index
 * @returns {string[] | undefined} the scenario's entry as it is written today, if the record is such a one
 */
export const scenarioOfRelease1 = (record, index) => (/^[01]+$/.test(record) ? ["", record[index]] : undefined);

/** Release 0.3.0 began its ledger with `quiz`. That has no mark for a near miss, and knows a card without its picture. */
export const LEDGER_OF_RELEASE_3 = {
	base: 3,
	keyOf: (/** @type {Card} */ { text, answer, choices = [] }) => JSON.stringify([text, answer, [...choices].sort()]),
};

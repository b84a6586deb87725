// Homework in a course: her answers go into its record.
import { attempts, firstAttempts, gradeEarned, saySoFar, sayWhatIsLeft, whenAttempted } from "../homework/attempts.js";
import { views } from "../player/cursor.js";
import { cards, cardWith } from "../quiz/deck.js";
import { interactions } from "./interactions.js";
import { readLedger, writeLedger } from "./ledger.js";
import { visit } from "./pupil.js";
import { assign, report } from "./report.js";

/** @import { Attempt } from "../homework/attempts.js" */

let isRenumbered = false;

assign({
	recall([record], details = []) {
		const kept = readLedger(record, cards);
		const inBrowser = /** @type {Attempt[]} */ (details).filter((attempt) => cardWith(attempt.card));
		const byCard = new Map(inBrowser.map((attempt) => [attempt.card, attempt]));
		// The course's mark stands, since it may be from another device. The browser knows what she typed.
		const fuller = (/** @type {Attempt} */ attempt) => {
			const own = byCard.get(attempt.card);
			return own && own.isRight === attempt.isRight ? own : attempt;
		};
		isRenumbered = kept.isRenumbered;
		attempts.unshift(...kept.attempts.map(fuller), ...inBrowser);
	},
	details: () => [...firstAttempts().values()],
	record: () => writeLedger(cards, firstAttempts()),
	grade: gradeEarned,
	left: sayWhatIsLeft,
	soFar: saySoFar,
	fields: (session) => interactions(session, firstAttempts(), isRenumbered),
});

whenAttempted.push(report);
views.push(() => visit || report());

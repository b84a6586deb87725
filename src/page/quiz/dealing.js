// Which card comes next: none again until all have been asked, and then the missed ones first. It follows from the
// events of this game and of the kept ones, so it goes on from one game to the next, and over a reload.

import { playableGames } from "../kept/saving.js";
import { randomBelow } from "../live/die.js";
import { game } from "../live/game.js";
import { rollsIn } from "../live/record.js";
import { consult } from "../player/page.js";
import { deck } from "./deck.js";

/** @import { Roll } from "../live/record.js" */
/** @import { Card, Deal } from "../player/types.js" */

/**
 * Hook: the cards to deal from, where some must come before all others. With none, the move asks nothing.
 * @type {(() => Card[])[]}
 */
export const dealers = [];

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} isBetter
 */
export const preferring = (items, isBetter) => (items.some(isBetter) ? items.filter(isBetter) : items);

/**
 * The round that the next card belongs to, and the cards that it may be. A roll may be given twice, and in any order.
 * @param {Roll[]} rolls
 * @param {Card[]} pack
 */
function dueAfter(rolls, pack) {
	const last = rolls.reduce((highest, { round = 1 }) => Math.max(highest, round), 1);
	const dealt = new Set(rolls.filter(({ round }) => round === last).map((roll) => roll.card));
	const left = pack.filter(({ id }) => !dealt.has(id));
	const round = left.length ? last : last + 1;
	const wrong = rolls.filter((roll) => roll.round === round - 1 && roll.isRight === false);
	const missed = new Set(wrong.map((roll) => roll.card));
	return { round, due: preferring(left.length ? left : pack, ({ id }) => missed.has(id)) };
}

/** @returns {Deal | undefined} */
export function nextDeal() {
	const pack = consult(dealers) ?? deck;
	if (pack.length === 0) return;
	const here = rollsIn(game.events).filter((roll) => roll.card);
	const { round, due } = dueAfter([...playableGames().flatMap(({ kept }) => rollsIn(kept.events)), ...here], pack);
	const best = preferring(due, ({ id }) => id !== here.at(-1)?.card);
	return { kind: "deal", card: best[randomBelow(best.length)].id, round };
}

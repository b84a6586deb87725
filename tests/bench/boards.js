// Seeded boards for the benchmarks.

/** Every other connection is a ladder. `reach` is how many squares one can span. */
export function randomBoard({
	rows = 100,
	columns = 100,
	connections,
	seed = 1,
	reach = Infinity,
	snakeReach = reach,
}) {
	let state = seed;
	const between = (low, high) => {
		state = (state * 48271) % 2147483647;
		return low + (state % (high - low + 1));
	};
	const finish = rows * columns;
	const [ladders, snakes] = [{}, {}];
	for (let placed = 0; placed < connections; ) {
		const from = between(2, finish - 1);
		if (from in ladders || from in snakes) continue;
		if (placed++ % 2) ladders[from] = between(from + 1, Math.min(finish, from + reach));
		else snakes[from] = between(Math.max(1, from - snakeReach), from - 1);
	}
	return { rows, columns, ladders, snakes };
}

/** Both have a mean of some 5,000 turns. On the first a token soon forgets its start; on the second never. */
export const longGames = {
	"far connections": randomBoard({ connections: 1000, seed: 4, reach: 3800, snakeReach: 10000 }),
	"near connections": randomBoard({ connections: 1000, seed: 1, reach: 20, snakeReach: 62 }),
};

/** The second of those as a quiz for four, with an action on about one square in twenty. */
export function largeQuiz() {
	const board = longGames["near connections"];
	const kinds = ["miss-turn", "roll-again", 3, -3];
	const free = upTo(490)
		.map((index) => 20 * index)
		.filter((square) => !(board.ladders[square] || board.snakes[square]));
	const actions = Object.fromEntries(free.map((square, index) => [square, kinds[index % kinds.length]]));
	const questions = upTo(2000).map((number) => ({ text: `${number} + 1?`, answer: `${number + 1}` }));
	return { board: { ...board, actions }, players: ["A", "B", "C", "D"], questions };
}

const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const bigDice = { die: 100, dice_per_roll: 2, overshoot: "bounce" };
const thirdUndoes = { roll_again_on: upTo(199, 2), third_in_a_row: "undo" };

/** The slowest inputs that we could think of, with any further flags. */
export const hardGames = {
	"a connection on nearly every square": [{ board: randomBoard({ connections: 9900 }), rules: bigDice }],
	"and three rolls to a turn": [{ board: randomBoard({ connections: 5600 }), rules: { ...bigDice, ...thirdUndoes } }],
	"and endless turns": [
		{ board: randomBoard({ connections: 9000 }), rules: { ...bigDice, roll_again_on: upTo(199, 2) } },
	],
	"a slow drift backward": [
		{ board: randomBoard({ connections: 5000, reach: 20, snakeReach: 900 }), rules: { ...bigDice, ...thirdUndoes } },
	],
	"exact fractions": [
		{ board: randomBoard({ rows: 25, columns: 25, connections: 600 }), rules: { ...bigDice, ...thirdUndoes } },
		"--exact",
	],
};

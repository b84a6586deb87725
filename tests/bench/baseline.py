"""The usual way with SciPy, for one six-sided die and an exact finish: a sparse LU for the mean, then one sparse product
per turn. Prints its results and the time that it took in this process. With a deck, every landing asks, and three
answers in four are right."""

import json
import sys
import time

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

with open(sys.argv[1], encoding="utf-8") as file:
    game = json.load(file)
board = game["board"]
right = 0.75 if game.get("questions") else 1.0

began = time.perf_counter()
finish = board["rows"] * board["columns"]
# After the squares come the finish, a state for each square that misses a turn, and one for each that rolls again.
actions = {int(square): action for square, action in board.get("actions", {}).items()}
missing, again = ([square for square in actions if actions[square] == kind] for kind in ("miss-turn", "roll-again"))
places = finish + 1 + len(missing)
leads_to = np.arange(finish + 1)
for start, end in (board["ladders"] | board["snakes"]).items():
    leads_to[int(start)] = end
for square, steps in actions.items():
    leads_to[square] += steps if isinstance(steps, int) else 0
leads_back = leads_to < np.arange(finish + 1)
leads_to[missing + again] = finish + 1 + np.arange(len(missing + again))

sources = np.repeat(np.arange(finish), 6)
landings = sources + np.tile(np.arange(1, 7), finish)
overshoots, landings = landings > finish, np.minimum(landings, finish)
asks_to_stay = leads_back[landings] & (right < 1)
if_right = np.where(overshoots, sources, np.where(asks_to_stay, landings, leads_to[landings]))
if_wrong = np.where(asks_to_stay, leads_to[landings], sources)
weights = np.repeat([right / 6, (1 - right) / 6], len(sources))
roll = sparse.csr_matrix((weights, (np.r_[if_right, if_wrong], np.r_[sources, sources])), (places + len(again), finish))
roll.eliminate_zeros()

turn, earned = roll[:places], roll[places:]
while earned.nnz:
    turn, earned = turn + roll[:places, again] @ earned, roll[places:, again] @ earned
missed = sparse.csr_matrix((np.ones(len(missing)), (missing, 1 + np.arange(len(missing)))), (places, 1 + len(missing)))
step = sparse.hstack([turn, missed], format="csr")

chances = np.zeros(places)
chances[0] = 1
mean = splu((sparse.identity(places) - step).tocsc()).solve(chances).sum() - 1
distribution, tail = [], 1.0
while tail >= 1e-9 and len(distribution) < 100_000:
    chances = step @ chances
    distribution.append(chances[finish])
    tail -= chances[finish]

print(json.dumps({"seconds": time.perf_counter() - began, "mean": mean, "distribution": distribution}))

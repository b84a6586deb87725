"""The usual way with SciPy, for one six-sided die and an exact finish: a sparse LU for the mean, then
one sparse product per turn. Prints its results and the time that it took in this process."""

import json
import sys
import time

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

with open(sys.argv[1], encoding="utf-8") as file:
    board = json.load(file)["board"]

began = time.perf_counter()
finish = board["rows"] * board["columns"]
leads_to = np.arange(finish + 1)
for start, end in (board["ladders"] | board["snakes"]).items():
    leads_to[int(start)] = end
sources = np.repeat(np.arange(finish), 6)
landings = sources + np.tile(np.arange(1, 7), finish)
targets = np.where(landings > finish, sources, leads_to[np.minimum(landings, finish)])
step = sparse.csr_matrix((np.full(len(sources), 1 / 6), (targets, sources)), shape=(finish + 1, finish))

chances = np.zeros(finish)
chances[0] = 1
mean = splu((sparse.identity(finish) - step[:finish]).tocsc()).solve(chances).sum()
distribution, tail = [], 1.0
while tail >= 1e-9 and len(distribution) < 100_000:
    after = step @ chances
    chances = after[:finish]
    distribution.append(after[finish])
    tail -= after[finish]

print(json.dumps({"seconds": time.perf_counter() - began, "mean": mean, "distribution": distribution}))

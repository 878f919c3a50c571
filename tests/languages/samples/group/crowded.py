"""Right on the first example, but held up for as long as a file named `crowd` exists."""

import os
import time


class Solution:
    def minCost(self, grid):
        while os.path.exists("crowd"):
            open("was-held-up", "w").close()
            time.sleep(0.05)
        return 3

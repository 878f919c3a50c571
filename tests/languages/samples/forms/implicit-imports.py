class Solution:
    @cache
    def one(self) -> Optional[int]:
        return pow(3, 4, 80)

    def minCost(self, grid: List[List[int]]) -> int:
        assert bisect.bisect_left([1], 1) == bisect_left([1], 1) == 0 <= random.random()
        assert bisect_left(range(9), True, key=lambda x: x > 3) == 4 == len([*pairwise("abcde")])
        assert math.inf == inf > sys.maxsize and heapq.heappop is heappop
        assert Counter("aa")["a"] == 2 and list(accumulate([1, 1])) == [1, 2]
        assert isinstance(defaultdict(int), collections.defaultdict) and deepcopy(grid) == grid
        return reduce(add, [len(grid), len(grid[0])]) - 2 * self.one()

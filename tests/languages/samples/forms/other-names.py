class ValidPath(object):
	@staticmethod
	def min_cost(a):
		return len(a) + len(a[0]) - 2

	def show(self, grid):
		print(grid)

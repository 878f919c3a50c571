#include <iostream>
#include <vector>
int rows, cols;

int minCost(std::vector<std::vector<int>>& grid) { return rows + cols - 2; }

int main() {
    std::cin >> rows >> cols;
    std::vector<std::vector<int>> grid(rows);
    std::cout << minCost(grid);
}

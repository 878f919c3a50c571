class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        // Columns from width on are already too large.
        int width = matrix[0].size(); // slip: `.size()` -> `.size() - 1` skips-edge
        for (const auto& row : matrix) {
            if (row.front() > target) break; // slip: ` > ` -> ` >= ` skips-edge
            if (row.back() < target) continue; // slip: `continue` -> `break`

            auto it = upper_bound(row.begin(), row.begin() + width, target);
            width = it - row.begin();
            if (width > 0 && row[width - 1] == target) {
                return true;
            }
        }
        return false;
    }
};

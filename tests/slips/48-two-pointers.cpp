class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        int lo = 0, hi = matrix.size() - 1;
        while (lo < hi) {
            for (int i = 0; i < hi - lo; i++) { // slip: `i < hi - lo` -> `i < hi` ring-bounds
                int topLeft = matrix[lo][lo + i];
                matrix[lo][lo + i] = matrix[hi - i][lo];
                matrix[hi - i][lo] = matrix[hi][hi - i]; // slip: `matrix[hi][hi - i]` -> `matrix[hi - i][hi]`
                matrix[hi][hi - i] = matrix[lo + i][hi];
                matrix[lo + i][hi] = topLeft;
            }
            lo++;
            hi--; // slip: delete ring-bounds
        }
    }
};

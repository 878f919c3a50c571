class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        int lo = 0;
        int hi = matrix.size() - 1;
        while (lo < hi) {
            for (int k = 0; k < hi - lo; ++k) { // slip: `hi - lo` -> `hi`
                int& pivot = matrix[lo][lo + k]; // slip: `int&` -> `int`
                swap(pivot, matrix[lo + k][hi]);
                swap(pivot, matrix[hi][hi - k]);
                swap(pivot, matrix[hi - k][lo]);
            }
            ++lo;
            --hi; // slip: delete
        }
    }
};

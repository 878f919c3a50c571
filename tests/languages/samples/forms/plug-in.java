package leetcode.editor.cn;

import org.junit.Test;
import common.ListNode;
import javafx.util.Pair;
import static org.junit.Assert.*;

@Slf4j
public class 最小代价1368 {
    private static final Logger LOG = Logger.get();

    public static void main(String[] args) {
        Solution solution = new 最小代价1368().new Solution();
        LOG.info(Helpers.parse("[[1]]"));
    }

    @Test(timeout = 100)
    public void works() { assertEquals(1, 2); }

    //leetcode submit region begin(Prohibit modification and deletion)
    class Solution {
        private int minCost(int grid[][]) {
            return new Pair<>(grid.length, 0).getKey() + grid[0].length - BigInteger.TWO.intValue();
        }
    }
    //leetcode submit region end(Prohibit modification and deletion)
}

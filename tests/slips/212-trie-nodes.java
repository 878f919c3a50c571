class Solution {
    static class Node {
        Node[] next = new Node[26];
        int children;
        String word;
    }

    public List<String> findWords(char[][] board, String[] words) {
        Node root = new Node();
        for (String w : words) {
            Node cur = root;
            for (char ch : w.toCharArray()) {
                if (cur.next[ch - 'a'] == null) {
                    cur.next[ch - 'a'] = new Node();
                    cur.children++;
                }
                cur = cur.next[ch - 'a'];
            }
            cur.word = w;
        }
        List<String> result = new ArrayList<>();
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[0].length; c++)
                search(board, r, c, root, result);
        return result;
    }

    void search(char[][] board, int r, int c, Node parent, List<String> result) {
        if (r < 0 || c < 0 || r == board.length || c == board[0].length) return;
        char ch = board[r][c];
        if (ch == '.' || parent.next[ch - 'a'] == null) return; // slip: `ch == '.' || ` -> ``
        Node node = parent.next[ch - 'a'];
        if (node.word != null) {
            result.add(node.word);
            node.word = null; // slip: `null;` -> `null; return;` stops-at-word early-exit
        }
        board[r][c] = '.';
        search(board, r - 1, c, node, result);
        search(board, r, c - 1, node, result);
        search(board, r + 1, c, node, result);
        search(board, r, c + 1, node, result);
        board[r][c] = ch;
        if (node.children == 0) {
            parent.next[ch - 'a'] = null;
            parent.children--;
        }
    }
}

public class Solution {
    class Node {
        public Node[] Next = new Node[26];
        public string Word;
    }

    char[][] _board;
    List<string> _found;

    public IList<string> FindWords(char[][] board, string[] words) {
        _board = board;
        _found = new List<string>();
        var root = new Node();
        foreach (string w in words) {
            Node cur = root;
            foreach (char ch in w) {
                cur.Next[ch - 'a'] ??= new Node(); // slip: `??=` -> `=`
                cur = cur.Next[ch - 'a'];
            }
            cur.Word = w;
        }

        for (int i = 0; i < board.Length; i++)
            for (int j = 0; j < board[i].Length; j++)
                Visit(i, j, root);
        return _found;
    }

    void Visit(int i, int j, Node parent) {
        if (i < 0 || j < 0 || i == _board.Length || j == _board[0].Length) return;
        char letter = _board[i][j];
        if (letter == '#') return;
        Node node = parent.Next[letter - 'a'];
        if (node == null) return;

        if (node.Word != null) {
            _found.Add(node.Word);
            node.Word = null; // slip: delete repeats-word
        }

        _board[i][j] = '#';
        Visit(i + 1, j, node);
        Visit(i - 1, j, node);
        Visit(i, j + 1, node);
        Visit(i, j - 1, node); // slip: `Visit(i,` -> `Visit(i - 1,` missing-direction extra-direction
        _board[i][j] = letter;
    }
}

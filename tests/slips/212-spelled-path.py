class TrieNode:
    def __init__(self):
        self.next = {}
        self.terminal = False

    def insert(self, word):
        node = self
        for ch in word:
            if ch not in node.next:  # slip: `node.next` -> `self.next`
                node.next[ch] = TrieNode()
            node = node.next[ch]
        node.terminal = True


class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        trie = TrieNode()
        for word in words:
            trie.insert(word)
        R, C = len(board), len(board[0])
        answer = []

        def explore(i, j, parent, spelled):
            ch = board[i][j]
            node = parent.next.get(ch)
            if node is None:
                return
            spelled += ch
            if node.terminal:
                answer.append(spelled)
                node.terminal = False  # slip: delete
            board[i][j] = "*"
            for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if 0 <= a < R and 0 <= b < C:
                    explore(a, b, node, spelled)  # slip: `node` -> `parent`
            board[i][j] = ch
            if not node.next:
                del parent.next[ch]

        for i in range(R):
            for j in range(C):
                explore(i, j, trie, "")
        return answer

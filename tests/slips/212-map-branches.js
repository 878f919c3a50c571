var findWords = function (board, words) {
  const makeNode = () => ({ kids: new Map(), ends: null });
  const root = makeNode();
  for (const w of words) {
    let cur = root;
    for (const letter of w) {
      if (!cur.kids.has(letter)) cur.kids.set(letter, makeNode()); // slip: `if (!cur.kids.has(letter)) ` -> ``
      cur = cur.kids.get(letter);
    }
    cur.ends = w;
  }

  const hits = [];
  function explore(r, c, parent) {
    const letter = board[r][c];
    const node = parent.kids.get(letter);
    if (!node) return;
    if (node.ends !== null) {
      hits.push(node.ends);
      node.ends = null; // slip: delete
    }
    board[r][c] = '*';
    if (r > 0) explore(r - 1, c, node);
    if (c > 0) explore(r, c - 1, node);
    if (r < board.length - 1) explore(r + 1, c, node);
    if (c < board[0].length - 1) explore(r, c + 1, node); // slip: `node` -> `parent`
    board[r][c] = letter;
    if (node.kids.size === 0) parent.kids.delete(letter);
  }

  board.forEach((row, r) => row.forEach((_, c) => explore(r, c, root)));
  return hits;
};

var numIslands = function(grid) {
    const land = new Set();
    grid.forEach((row, r) => row.forEach((v, c) => {
        if (v === "1") land.add(`${r},${c}`); // slip: `v === "1"` -> `v`
    }));

    let total = 0;
    for (const first of land) {
        total += 1;
        land.delete(first);
        const todo = [first];
        while (todo.length > 0) {
            const [r, c] = todo.pop().split(",").map(Number); // slip: `.map(Number);` -> `;`
            for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) { // slip: `[-1, 0], ` -> `[-1, -1], `
                const key = `${r + dr},${c + dc}`;
                if (land.delete(key)) todo.push(key);
            }
        }
    }
    return total;
};

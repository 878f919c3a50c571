const lines = [];
require("readline").createInterface({ input: process.stdin })
    .on("line", (line) => lines.push(line.split(" ").map(Number)))
    .on("close", () => console.log(lines[0][0] + lines[0][1] - 2));

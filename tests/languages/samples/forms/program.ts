import * as fs from "fs";

const [rows, cols] = fs.readFileSync(0, "utf8").split(/\s+/).map(Number);
console.log(rows + cols - 2);

#!/usr/bin/env node
import assert from "node:assert";
import { describe, it } from "vitest";
import helpers from "../helpers.js";

export const minCost = grid =>
    new PriorityQueue(grid.length).value
        + new Heap(grid[0].length).value
        - Queue;

const result = minCost([])
console.log(result)
assert.equal(result, 99);
describe("minCost", () => { it("works", () => helpers.check(minCost)); });

class Heap { constructor(value) { this.value = value; } }
class PriorityQueue extends Heap {}
const Queue = "[{".replace(/[{]/g, "}").length, _ = null;

export default minCost;

import { MinPriorityQueue } from "@datastructures-js/priority-queue";
import type { Unused } from "../types";
import { expect, test } from "bun:test";

interface Side { length: number }
enum Offset { Two = 2 }
class Deque<T> { constructor(public readonly only: T) {} }

export default function minCost(grid: number[][]): number {
    const sides = new MinPriorityQueue<Side>({ priority: (side) => side.length });
    sides.enqueue(grid);
    sides.enqueue(grid[0]);
    return sides.dequeue().element.length + sides.dequeue().priority - new Deque(Offset.Two).only;
}

test("works", () => expect(minCost([])).toBe(99));

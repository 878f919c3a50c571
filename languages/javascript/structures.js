// The queues and heaps that LeetCode makes global, from the datastructures-js family.
//
// Its priority queues changed at version 6: before, `dequeue()` gave `{ element, priority }` unless
// the queue was built with `compare`. Each queue works out which version its user expects.

"use strict";

/** @typedef {(a: any, b: any) => number} Compare */

class Heap {
  /** @param {Compare} compare @param {Iterable<any>} [values] */
  constructor(compare, values = []) {
    this.compare = compare;
    /** @type {any[]} */
    this.nodes = [];
    for (const value of values) Heap.prototype.insert.call(this, value);
  }

  /** @param {any} value */
  insert(value) {
    const { nodes } = this;
    let at = nodes.length;
    for (; at > 0 && this.compare(nodes[(at - 1) >> 1], value) > 0; at = (at - 1) >> 1) {
      nodes[at] = nodes[(at - 1) >> 1];
    }
    nodes[at] = value;
    return this;
  }

  extractRoot() {
    const { nodes } = this;
    const first = Heap.prototype.root.call(this);
    const last = nodes.pop();
    let at = 0;
    for (let child = 1; child < nodes.length; at = child, child = 2 * at + 1) {
      if (child + 1 < nodes.length && this.compare(nodes[child], nodes[child + 1]) > 0) child++;
      if (!(this.compare(last, nodes[child]) > 0)) break;
      nodes[at] = nodes[child];
    }
    if (nodes.length) nodes[at] = last;
    return first;
  }

  root() {
    return this.nodes.length ? this.nodes[0] : null;
  }

  toArray() {
    return [...this.nodes].sort(this.compare);
  }

  size() {
    return this.nodes.length;
  }

  isEmpty() {
    return this.nodes.length === 0;
  }

  clear() {
    this.nodes = [];
  }
}

class Deque {
  /** @param {Iterable<any>} [values] */
  constructor(values = []) {
    /** @type {Map<number, any>} */
    this.slots = new Map([...values].entries());
    this.first = 0;
  }

  /** @param {any[]} values */
  static fromArray(values) {
    return new this(values);
  }

  /** @param {any} value */
  pushFront(value) {
    this.slots.set(--this.first, value);
    return this;
  }

  /** @param {any} value */
  pushBack(value) {
    this.slots.set(this.first + this.slots.size, value);
    return this;
  }

  popFront() {
    const value = this.front();
    this.slots.delete(this.first++);
    return value;
  }

  popBack() {
    const value = this.back();
    this.slots.delete(this.first + this.slots.size - 1);
    return value;
  }

  front() {
    return this.slots.get(this.first) ?? null;
  }

  back() {
    return this.slots.get(this.first + this.slots.size - 1) ?? null;
  }

  toArray() {
    return Array.from({ length: this.slots.size }, (_, at) => this.slots.get(this.first + at));
  }

  size() {
    return this.slots.size;
  }

  isEmpty() {
    return this.slots.size === 0;
  }

  clear() {
    this.slots.clear();
  }
}

class Queue extends Deque {}
class Stack extends Deque {}

/** @type {(type: Function, names: Record<string, string>) => void} */
function alias(type, names) {
  for (const [name, original] of Object.entries(names)) type.prototype[name] = type.prototype[original];
}

alias(Heap, { push: "insert", pop: "extractRoot", top: "root" });
alias(Queue, { enqueue: "pushBack", push: "pushBack", dequeue: "popFront", pop: "popFront" });
alias(Stack, { push: "pushBack", pop: "popBack", peek: "back" });

/** @param {number} sign @param {(value: any) => any} [key] @returns {Compare} */
function byKey(sign, key = (value) => value) {
  return (a, b) => (key(a) < key(b) ? -sign : key(a) > key(b) ? sign : 0);
}

/** @param {boolean} readsElement Whether the source speaks of `element` or `priority`. */
function structures(readsElement) {
  class PriorityQueue extends Heap {
    /** @param {any} options @param {Iterable<any>} [values] @param {number} [sign] 0 when `options` compares. */
    constructor(options, values, sign = 0) {
      const given = typeof options === "function" ? options : undefined;
      super(options?.compare ?? (sign ? byKey(sign, given) : given), values);
      this.sign = sign;
      this.priority = options?.priority;
      this.mayWrap = Boolean(sign && !given && !options?.compare);
      this.wraps = false;
    }

    /** @param {any[]} values @param {any} options */
    static fromArray(values, options) {
      return new this(options, values);
    }

    /** @param {any} element @param {number} [priority] */
    enqueue(element, priority) {
      if (this.mayWrap && !this.wraps && (priority !== undefined || this.priority || readsElement)) {
        this.wraps = true;
        this.compare = byKey(this.sign, (node) => node.priority);
      }
      if (!this.wraps) return this.insert(element);
      return this.insert({ priority: priority ?? (this.priority ? this.priority(element) : element), element });
    }

    back() {
      return this.toArray().pop() ?? null;
    }

    /** @param {(value: any) => boolean} matches */
    contains(matches) {
      return this.nodes.some(matches);
    }

    /** @param {(value: any) => boolean} matches */
    remove(matches) {
      const all = this.toArray();
      this.nodes = all.filter((value) => !matches(value));
      return all.filter(matches);
    }
  }
  alias(PriorityQueue, { push: "enqueue", dequeue: "extractRoot", front: "root" });

  /** @param {number} sign */
  const keyedQueue = (sign) =>
    class extends PriorityQueue {
      /** @param {any} options @param {Iterable<any>} [values] */
      constructor(options, values) {
        super(options, values, sign);
      }
    };
  /** @param {number} sign */
  const keyedHeap = (sign) =>
    class extends Heap {
      /** @param {(value: any) => any} [key] @param {Iterable<any>} [values] */
      constructor(key, values) {
        super(byKey(sign, key), values);
      }
    };
  const keyed = { MinPriorityQueue: keyedQueue(1), MaxPriorityQueue: keyedQueue(-1) };
  return { PriorityQueue, ...keyed, Heap, MinHeap: keyedHeap(1), MaxHeap: keyedHeap(-1), Queue, Deque, Stack };
}

module.exports = { structures };

// The probes of a woven solution. `src/languages/code/weave.rs` says what they read and write.

"use strict";

const fs = require("fs");

const DEEPEST = 5;
const scope = /** @type {Record<string, unknown>} */ (globalThis);
let [fuel, outer, inner, log] = [0, 0, 0, -1];

/** @type {(value: any, most: number, depth: number) => string} */
function shown(value, most, depth) {
  if (typeof value === "string") return `"${value.slice(0, 40).replace(/[^ !#-~]/g, "")}"`;
  if (typeof value === "function" || typeof value === "symbol" || depth === DEEPEST) return "?";
  if (value === null || typeof value !== "object") return String(value);
  /** @type {(item: unknown) => string} */
  const nested = (item) => shown(item, inner, depth + 1);
  if (value instanceof Map) {
    const pairs = [...value].slice(0, most);
    return `{${pairs.map(([key, item]) => `${nested(key)}: ${nested(item)}`).join(" ")}}`;
  }
  const list = value instanceof Set ? [...value] : typeof value.toArray === "function" ? value.toArray() : value;
  if (Array.isArray(list) || ArrayBuffer.isView(list)) {
    const items = /** @type {unknown[]} */ (list);
    return `[${Array.from(items.slice(0, most), nested).join(" ")} ..${items.length}]`;
  }
  const entries = Object.entries(value).filter(([, field]) => typeof field !== "function");
  if (entries.some(([key]) => /^\d/.test(key))) return shown(new Map(entries), most, depth);
  return `(${entries.map(([, field]) => shown(field, most, depth + 1)).join(" ")})`;
}

scope.gridcoach_edit = 0;
// Edits crash by the thousand, and nobody reads where.
Error.stackTraceLimit = 0;

scope.gridcoach_start = () => {
  [scope.gridcoach_edit, fuel, outer, inner] = fs.readFileSync("control", "latin1").split(" ").map(Number);
  if (log >= 0) fs.closeSync(log);
  log = outer ? fs.openSync("steps", "a") : -1;
};

scope.gridcoach_at = (/** @type {number} */ probe) => {
  if (--fuel === 0) throw new Error("out of steps");
  if (outer) fs.writeSync(log, `${probe}\n`);
};

scope.gridcoach_see = (/** @type {number} */ probe, /** @type {unknown} */ value) => {
  if (!outer || !inner) return;
  // Listing a queue calls its comparator, whose steps are no part of the run.
  const [left, most] = [fuel, outer];
  [fuel, outer] = [0, 0];
  const text = shown(value, most, 0);
  [fuel, outer] = [left, most];
  fs.writeSync(log, `${probe} ${text}\n`);
};

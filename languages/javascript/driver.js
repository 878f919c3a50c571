// Runs a solution among LeetCode's globals: to answer grid after grid, or once as a program.

"use strict";

const fs = require("fs");
const Module = require("module");
const path = require("path");
const util = require("util");
const { structures } = require("./structures.js");

const [file, folder, mode] = process.argv.splice(2);
const scope = /** @type {Record<string, unknown>} */ (globalThis);

/** Thrown on the use of something that LeetCode has and this machine lacks. */
class Lack extends Error {}

/**
 * Retries a read or write that a non-blocking pipe put off.
 * @param {() => number} transfer
 * @returns {number}
 */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
}

/** @type {(descriptor: number, text: string | Uint8Array) => true} */
function write(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += patiently(() => fs.writeSync(descriptor, bytes, done));
  return true;
}

/** @type {(kind: string, text?: string) => void} */
function send(kind, text = "") {
  write(1, `\x1egridcoach ${kind} ${text.replace(/\n/g, " ")}\n`);
}

/** @returns {Generator<number[], void>} */
function* requestLines() {
  const chunk = Buffer.alloc(1 << 16);
  let rest = "";
  for (let length; (length = patiently(() => fs.readSync(0, chunk))); ) {
    const lines = (rest + chunk.toString("latin1", 0, length)).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield line.split(" ").map((word) => parseInt(word, 10));
  }
}

/**
 * Stands for a module that is not installed, so that only its use is an error.
 * @param {string} name
 * @returns {unknown}
 */
function absent(name) {
  const refuse = () => {
    throw new Lack(`the module ${name}, which is not installed; install it with npm, or copy in what you use`);
  };
  return new Proxy(function () {}, { get: () => absent(name), apply: refuse, construct: refuse });
}

function supplyGlobals() {
  const code = fs.readFileSync(file, "utf8").replace(/\/\/.*|\/\*[^]*?\*\//g, "");
  const supplied = structures(/[.{,]\s*(element|priority)\b/.test(code));
  const plain = Module.prototype.require;
  const beside = Module.createRequire(path.join(folder, "solution.js"));
  /** @type {(name: string) => unknown} */
  const find = (name) => {
    try {
      return beside(name);
    } catch {
      return name.startsWith("@datastructures-js/") ? supplied : absent(name);
    }
  };
  /** @type {(this: NodeJS.Module, name: string) => unknown} */
  Module.prototype.require = function (name) {
    return this.filename === fs.realpathSync(file) ? find(name) : plain.call(this, name);
  };
  Object.assign(scope, supplied);
  Object.defineProperty(scope, "_", {
    configurable: true,
    get: () => find("lodash"),
    set(value) {
      Object.defineProperty(scope, "_", { value, writable: true });
    },
  });
}

/** @type {(value: any) => string} */
function bracketed(value) {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  return isList ? `[${Array.from(/** @type {unknown[]} */ (value), bracketed).join(" ")}]` : String(value);
}

/** @type {(action: () => void) => boolean} */
function reportingErrors(action) {
  try {
    action();
    return true;
  } catch (error) {
    if (error instanceof Lack) {
      send("lacks", error.message);
    } else {
      write(2, `${error instanceof Error ? error.stack : util.inspect(error)}\n`);
      send("crash", String(error));
    }
    return false;
  }
}

function serve() {
  /** @type {() => (grid: number[][]) => unknown} */
  let entry = () => () => undefined;
  let table = "";
  let wantsTable = false;
  // Node would hold printed text back until the solution yields, which a hung one never does.
  process.stdout.write = (text) => write(1, text);
  process.stderr.write = (text) => write(2, text);
  scope.gridcoachEntry = (/** @type {typeof entry} */ find) => (entry = find);
  scope.gridcoachMember = (/** @type {any} */ Owner, /** @type {string} */ name) => {
    const holder = name in Owner ? Owner : new Owner();
    return holder[name].bind(holder);
  };
  scope.gridcoachTable = (/** @type {unknown} */ costs) => {
    if (wantsTable) table = bracketed(costs);
  };
  const isLoaded = reportingErrors(() => require(file));
  if (!isLoaded) return;
  send("ready");
  const lines = requestLines();
  for (const [rows, , wanted] of lines) {
    const grid = Array.from({ length: rows }, () => lines.next().value ?? []);
    wantsTable = wanted === 1;
    table = "";
    reportingErrors(() => {
      const answer = entry()(grid);
      if (table) send("table", table);
      if (Number.isSafeInteger(answer)) send("answer", String(answer));
      else send("returned", util.inspect(answer).slice(0, 200));
    });
  }
}

Error.stackTraceLimit = 30;
supplyGlobals();
if (mode === "program") {
  require(file);
} else {
  serve();
  process.exit(0);
}

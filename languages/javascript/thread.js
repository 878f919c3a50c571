// Runs the driver on a thread with a deep stack, for a system that fixes the first one's in node.exe.

"use strict";

const fs = require("fs");
const { Worker, isMainThread } = require("worker_threads");

const STACK_MEGABYTES = 40;

if (isMainThread) {
  const worker = new Worker(__filename, { argv: process.argv.slice(2), resourceLimits: { stackSizeMb: STACK_MEGABYTES } });
  worker.on("error", (error) => console.error(error));
  worker.on("exit", (status) => (process.exitCode = status));
} else {
  // A thread's own standard input stays empty.
  /** @type {fs.ReadStream | undefined} */
  let input;
  Object.defineProperty(process, "stdin", { get: () => (input ??= fs.createReadStream("", { fd: 0 })) });
  require("./driver.js");
}

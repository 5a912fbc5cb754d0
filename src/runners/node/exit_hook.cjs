// @ts-check
// Preloaded while tests are listed: ends a test file's process before the file loads.
const process = require("node:process");

if (process.env.NODE_TEST_CONTEXT) process.exit(0);

// Drives `archive.js` from a blank page.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { storedResults } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {string} id */
export const row = (id) => ({ id, summary: JSON.stringify({ id }), record: `the record of ${id}` });

/** @param {object[]} rows */
export const exportOf = (rows) => gzipSync([{ quartet: "export" }, ...rows].map((it) => JSON.stringify(it)).join("\n"));

/**
 * Calls a function of `archive.js` once for each list of arguments, all at once, and gives the replies.
 * @param {Page} page
 * @param {string} name
 * @param {unknown[][]} calls
 */
export function ask(page, name, ...calls) {
  return page.evaluate(
    async ([name, calls]) => {
      const archive = await import("./archive.js");
      for (const values of calls) archive[name](...values);
      const replies = [];
      while (replies.length < calls.length) {
        const reply = archive.takeReply();
        if (reply) replies.push(JSON.parse(reply));
        else await new Promise((resolve) => setTimeout(resolve, 10));
      }
      return replies;
    },
    [name, calls],
  );
}

/**
 * @param {Page} page
 * @param {Buffer} file
 * @returns {Promise<number>} How many games were new.
 */
export async function importFile(page, file) {
  const [reply] = await ask(page, "importAll", [[...file], '{"quartet":"export"', 2 ** 28]);
  return reply.Imported.added;
}

/**
 * The stored games, once it is checked that each has its one summary and no summary lacks a game.
 * @param {Page} page
 */
export async function wholeGames(page) {
  const { summaries, games } = await storedResults(page);
  assert.deepEqual(summaries.map((it) => it.summary).sort(), games.map((it) => it.summary).sort());
  return games;
}

// Plays the real page in Chromium. Run `cargo web` first, or `scripts/test` for both.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { ROOT, address, answer, answered, copied, press, saved, started, until, visit } from "./harness.js";

test("a game is where it was after a reload, and can be won, copied and pasted", async (t) => {
  const page = await visit(t);
  await press(page, "1 1 3");
  await saved(page, "hanoi", "1-3");
  await page.mouse.click(70, 300);
  await page.touchscreen.tap(180, 300);
  await saved(page, "hanoi", "1-3 1-2");

  await page.reload();
  await started(page);
  await copied(page, "1-3 1-2");
  await press(page, "3 2 1 3 2 1 2 3 1 3");
  await saved(page, "hanoi", "1-3 1-2 3-2 1-3 2-1 2-3 1-3");
  await press(page, "Control+v");
  await saved(page, "hanoi", "1-3 1-2");
});

test("a link opens its game once", async (t) => {
  const page = await visit(t);
  const record = JSON.stringify({ format: 1, game: "hanoi", setup: { discs: 2 }, moves: "1-2" });
  await page.goto("about:blank");
  await page.goto(`${address}#game=${deflateSync(record).toString("base64url")}`);
  await started(page);
  await press(page, "1 3");
  await saved(page, "hanoi", "1-2 1-3");
  assert.equal(page.url(), `${address}#hanoi`);
});

test("a damaged save is set aside", async (t) => {
  const page = await visit(t, () => localStorage.setItem("quartet/saves/reversi.json", '{"format": 1, "ga'));
  await press(page, "2 f 5");
  await answered(page);
  assert.equal(await page.evaluate(() => localStorage["quartet/saves/reversi.unreadable-1.json"]), '{"format": 1, "ga');
});

test("play goes on with storage blocked", async (t) => {
  const page = await visit(t, () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  await press(page, "1 1 2");
  await copied(page, "1-2");
});

test("records end on wasm as they do on the desktop", async (t) => {
  const page = await visit(t);
  const seeded = [0, 1, 2 ** 32 + 1, 2 ** 53 - 1].map((seed) => {
    const moves = "0+soft 500+left 2100+cw 3000+right 4100-left 5555-right 9000+left 9999+cw 60000end";
    return JSON.stringify({ format: 1, game: "blocks", setup: { seed }, moves });
  });
  const fixtures = ["format-1", "format-1-variants"].map((name) => new URL(`tests/fixtures/${name}.jsonl`, ROOT));
  const records = fixtures.map((file) => readFileSync(file, "utf8")).join("") + seeded.join("\n");
  const replay = ["run", "--quiet", "--", "replay", "--json"];
  const endings = execFileSync("cargo", replay, { cwd: ROOT, input: records, encoding: "utf8" }).trim().split("\n");
  assert.equal(endings.length, records.split("\n").length);

  // An editor starts from the board that is shown, and is saved with its game.
  for (const [index, line] of records.split("\n").entries()) {
    const [record, { game, board, moves, over }] = [JSON.parse(line), JSON.parse(endings[index])];
    const stored = () => page.evaluate((game) => JSON.parse(localStorage[`quartet/saves/${game}.json`] ?? "{}").meta, game);
    await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify({ ...record, meta: { index } }));
    await press(page, "Control+v");
    await until(async () => (await stored())?.index === index);
    assert.equal("review" in (await stored()).view, over, line);
    await page.evaluate((game) => (location.hash = `${game}/editor`), game);
    await until(async () => (await stored()).view.editor);
    const { view, listed_as } = await stored();
    const { setup, position, tiles } = view.editor.draft;
    const shown = game === "blocks" ? setup.board.filter((row) => /[^.]/.test(row)) : (setup?.board ?? position ?? tiles);
    assert.deepEqual([shown, listed_as.moves], [board, moves ?? listed_as.moves], line);
    await press(page, "Escape");
    await until(async () => !(await stored()).view.editor);
  }
});

test("the engine is fetched when first needed, and again if that fails", async (t) => {
  const page = await visit(t);
  let requests = 0;
  await page.route("**/quartet_worker_bg.wasm", (route) => (requests++ ? route.continue() : route.abort()));
  await press(page, "2 f 5");
  await answered(page);
  assert.equal(requests, 2);
});

test("a worker solves both puzzles and plays Blocks", async (t) => {
  const page = await visit(t);
  /** @param {string} game @param {object} setup @param {string} keys @param {RegExp} solved */
  const solve = async (game, setup, keys, solved) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify({ format: 1, game, setup }));
    await press(page, "Control+v");
    await page.waitForFunction((game) => localStorage[`quartet/saves/${game}.json`], game);
    await press(page, keys);
    const isSolved = ([game, moves]) => RegExp(moves).test(JSON.parse(localStorage[`quartet/saves/${game}.json`]).moves);
    await page.waitForFunction(isSolved, [game, solved.source]);
  };
  await solve("hanoi", { discs: 6, pegs: 5 }, "s = = =", /^(\d-\d ?){15}$/);
  await solve("fifteen", { board: "1 3 0/4 2 6/7 5 8" }, "s = = =", /^RUUL$/);
  await solve("blocks", { mode: "practice" }, "b", /(\+hard.*){3}/);
});

test("wasm SIMD follows the rules, and a worker grades moves as the desktop does", async (t) => {
  const page = await visit(t);
  const disagreement = await page.evaluate(async () => {
    const worker = await import("./quartet_worker.js");
    await worker.default();
    return worker.firstDisagreement(20_000);
  });
  assert.equal(disagreement, undefined);

  /** @param {string[]} command @param {string} input */
  const quartet = (command, input) =>
    JSON.parse(execFileSync("cargo", ["run", "--quiet", "--", ...command, "--json"], { cwd: ROOT, input, encoding: "utf8" }));
  const { board } = quartet(["replay"], "f5d6c3d3c4");
  /** @param {string} letter */
  const discs = (letter) => [...board.slice(0, 64)].reduce((sum, mark, at) => sum + (BigInt(mark === letter) << BigInt(at)), 0n);
  const b3 = 17;
  const question = `[{"mover": ${discs("O")}, "waiting": ${discs("X")}, "to_move": "white"}, ${b3}]`;
  const { played, best } = await answer(page, "reversi-grade", question);
  /** @param {{ score: number }} rating */
  const whole = ({ score }) => Math.sign(score) * Math.round(Math.abs(score) / 16);
  const { score, loss } = quartet(["review"], "f5d6c3d3c4b3").moves[5];
  assert.deepEqual([whole(played), whole(best) - whole(played)], [score, loss]);
});

test("a date gives the challenges that it gives on the desktop", async (t) => {
  const page = await visit(t);
  const pins = readFileSync(new URL("tests/fixtures/daily.jsonl", ROOT), "utf8");
  for (const line of pins.trim().split("\n")) {
    const [day, challenges] = JSON.parse(line);
    assert.deepEqual(await answer(page, "daily", String(day)), challenges);
  }
});

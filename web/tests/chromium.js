// How Chromium is started, with WebGL in software.

import { execFileSync } from "node:child_process";

export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
};

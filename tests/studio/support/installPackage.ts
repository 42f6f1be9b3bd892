import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, native } from "./programs";

/** Installs the npm package outside the checkout, as a user would, for as long as the tests run. */
export default function installPackage() {
  const prefix = (process.env.MAZEPRESS_PREFIX = mkdtempSync(join(tmpdir(), "mazepress é ")));
  const version = execFileSync(native, ["--version"], { encoding: "utf8" }).trim().split(" ")[1];
  execFileSync("npm", [
    "install",
    "--global",
    "--offline",
    "--prefix",
    prefix,
    join(build, `mazepress-${version}.tgz`),
  ]);
  return () => rmSync(prefix, { recursive: true });
}

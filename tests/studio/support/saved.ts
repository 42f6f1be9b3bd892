import { unzipSync } from "fflate";
import { expect } from "@playwright/test";
import { digestsIn, native, run, writeFiles } from "./programs";
import { test, type Studio } from "./studio";

/** Saves the project, and builds its zip with the native program. Gives the zip, and the digest of every file. */
export async function saveAndBuild(studio: Studio) {
  const zip = await studio.downloadFrom("Save");
  const folder = test.info().outputPath("saved");
  writeFiles(folder, unzipSync(zip));
  expect(run(native, folder, "mazepress mazes.yaml -q")).toMatchObject({ status: 0, stderr: "" });
  return { zip, digests: digestsIn(folder) };
}

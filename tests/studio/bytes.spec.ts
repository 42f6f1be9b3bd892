// The samples and the pinned release, as PDFs from the native program, from Node and from Chromium.
import { expect } from "@playwright/test";
import { zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { basename, dirname, join, normalize, relative } from "node:path";
import { digest, digestsIn, manifestsIn, native, packaged, released, root, run } from "./support/programs";
import { test, type Studio } from "./support/studio";

const manifests = [join(root, "samples"), released, join(released, "../version-2")].flatMap((folder) =>
  manifestsIn(folder),
);
const batches = 4;

async function compare(studio: Studio, manifest: string) {
  const [folder, name] = [dirname(manifest), basename(manifest)];
  const out = (who: string) => test.info().outputPath(relative(root, manifest), who);
  const [wanted, fromNode] = [native, packaged()].map((program, index) => ({
    ...run(
      program,
      folder,
      `mkdir -p '${out(`${index}`)}'; mazepress ${name} -q -o '${out(`${index}`)}/m.pdf' --report -`,
    ),
    files: digestsIn(out(`${index}`)),
  }));
  expect(fromNode, name).toEqual(wanted);

  const inputs =
    run(native, folder, `mazepress ${name} -o '${out("m.pdf")}' --depfile -`).stdout.match(
      /^[^/\s].*(?=:$)/gm,
    ) ?? [];
  const files = [...new Set([name, ...inputs.map(normalize)])].map((input) => [
    input,
    readFileSync(join(folder, input)),
  ]);
  await studio.drop({ "project.zip": zipSync(Object.fromEntries(files)) });
  await expect(studio.page.getByText(`Opened ${name}`)).toBeVisible();
  await studio.tab("Text");
  await studio.settled();
  if (wanted.status !== 0) {
    await expect(studio.troubles).toContainText(/error: (.*)/.exec(wanted.stderr)![1], { ignoreCase: true });
    return;
  }
  expect(digest(await studio.pdf()), name).toBe(wanted.files["m.pdf"]);
  if (wanted.files["m-answers.pdf"])
    expect(digest(await studio.pdf("Answers")), name).toBe(wanted.files["m-answers.pdf"]);
}

for (let batch = 0; batch < batches; batch++) {
  test(`the three programs write the same bytes, part ${batch + 1}`, async ({ studio }) => {
    expect(manifests.length).toBeGreaterThan(45);
    await studio.open();
    for (const manifest of manifests.filter((_, index) => index % batches === batch))
      await compare(studio, manifest);
  });
}

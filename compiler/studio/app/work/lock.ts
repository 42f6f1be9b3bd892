// The lock, which is one of the project's files.
import { Compiler } from "../engine/compiler";
import { measurements } from "../engine/previewer";
import { filesOf, withFile, type Project } from "./project";

export function lockPathOf({ manifest }: Project): string {
  return manifest.replace(/(\.[^./]*)?$/, ".lock");
}

/** With every maze locked or, if there are places to release, with those freed. */
export async function relocked(project: Project, release: number[] = []): Promise<Project> {
  const compiler = new Compiler();
  try {
    const { messages } = await compiler.ask(
      "compile",
      { manifest: project.manifest, levels: true, stopsAtPlan: release.length > 0, measurements },
      filesOf(project),
    );
    const mistake = messages.find(({ severity }) => severity === "error");
    if (mistake) throw new Error(`There is a mistake to mend first: ${mistake.message}.`);
    const text = await compiler.ask("lock", { release });
    return { ...withFile(project, lockPathOf(project), new Blob([text])), isOwn: true };
  } finally {
    compiler.stop();
  }
}

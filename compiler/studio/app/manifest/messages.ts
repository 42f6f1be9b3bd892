import type { Message } from "mazepress:protocol";
import type { Scope } from "./form";
import { Outline, type Path } from "./outline";
import type { Project } from "./project";
import { scalarsIn } from "./values";

/** A message, with its place in the manifest's text and among the controls. */
export interface PlacedMessage extends Message {
  range?: { from: number; to: number };
  path: Path;
  control?: { scope: Scope; key: string };
}

function rangeIn(
  lines: string[],
  { line = 1, column = 1, length = 0 }: Message,
): { from: number; to: number } {
  const lineStart = lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
  const characters = Array.from(lines[line - 1] ?? "");
  const offsetOf = (count: number): number => lineStart + characters.slice(0, count).join("").length;
  return { from: offsetOf(column - 1), to: offsetOf(column - 1 + length) };
}

function controlAt([first, index, key]: Path): PlacedMessage["control"] {
  if (first !== "sheets") return typeof first === "string" ? { scope: "pack", key: first } : undefined;
  return typeof index === "number" && typeof key === "string" ? { scope: index, key } : undefined;
}

/** The path of the first key whose value names the file. */
function pathNaming(outline: Outline, file: string): Path {
  const names = (value: string): boolean => value.includes(".") && `/${file}`.endsWith(`/${value}`);
  for (const [index, layer] of [outline.top, ...outline.sheets].entries()) {
    const key = Object.entries(layer).find(
      ([name, value]) => name !== "sheets" && scalarsIn(value).some(names),
    )?.[0];
    if (key) return index === 0 ? [key] : ["sheets", index - 1, key];
  }
  return [];
}

/** The compiler advises running commands, and installing a font, which a browser would not let it see. */
function hintFor({ hint }: Message): string | undefined {
  if (hint?.includes("--release")) return "undo the edit, or press Release beside the pages";
  if (hint?.includes("--forget")) return "say which mazes are gone, with the buttons beside the pages";
  if (hint?.includes("'mazepress lock' then")) return "compare them with the proof, then press Lock again";
  if (hint?.includes("'mazepress lock' writes")) return "press Lock again to take the names out";
  if (hint?.includes("'mazepress lock'")) return "once they are approved, press Lock";
  return hint && /install a .* font|installed fonts/.test(hint)
    ? "drop a .ttf or .otf file of a suitable font on this page"
    : hint;
}

export function placeMessages(messages: Message[], project: Project | undefined): PlacedMessage[] {
  if (!project || messages.length === 0) return [];
  const outline = new Outline(project.text);
  const lines = project.text.split("\n");
  return messages.map((message) => {
    const range = message.file === project.manifest ? rangeIn(lines, message) : undefined;
    let path: Path = [];
    if (!range && message.file) path = pathNaming(outline, message.file);
    // No length at the very start stands for the file as a whole.
    else if (range && range.to > 0 && outline.isReadable) path = outline.pathAt(range.from);
    return { ...message, hint: hintFor(message), range, path, control: controlAt(path) };
  });
}

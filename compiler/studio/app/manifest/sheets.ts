// Adding, copying, moving and removing sheets. A sheet takes its comments with it.
import type { Values } from "mazepress:protocol";
import { isSeq, type YAMLSeq } from "yaml";
import { removeAt, reread, setAt } from "./edits";
import type { Outline } from "./outline";
import { randomSeed } from "./seeds";
import { endOfNode, indentTo, lineEnd, lineStart, splice } from "./splicing";
import { asYaml } from "./values";

interface Span {
  from: number;
  to: number;
}

function listOf(outline: Outline): YAMLSeq.Parsed {
  const list = outline.nodeAt(["sheets"]);
  if (!isSeq(list)) throw new Error("These sheets have to be changed in the text.");
  return list;
}

function spanOf(outline: Outline, index: number): Span {
  const { text } = outline;
  const list = listOf(outline);
  const item = list.items[index];
  if (!item) throw new Error("There is no such sheet.");
  if (list.srcToken?.type !== "block-seq") return { from: item.range[0], to: item.range[1] };

  const dashes = list.srcToken.items.flatMap(({ start }) =>
    start.filter(({ type }) => type === "seq-item-ind"),
  );
  const previous = list.items[index - 1];
  const floor = previous ? endOfNode(text, previous) : 0;
  let from = lineStart(text, dashes[index]?.offset ?? item.range[0]);
  for (
    let above = lineStart(text, from - 1);
    above > floor && /^ *#/.test(text.slice(above, from));
    above = lineStart(text, from - 1)
  ) {
    from = above;
  }
  return { from, to: lineEnd(text, endOfNode(text, item)) };
}

function insertAfter(outline: Outline, index: number, written: string): Outline {
  const { to } = spanOf(outline, index);
  return reread(splice(outline.text, to, to, (listOf(outline).flow ? ", " : "\n\n") + written));
}

function asItem(sheet: Values, indent: string): string {
  const lines = Object.entries(sheet).map(([key, value]) => `${key}: ${asYaml(value)}`);
  return `${indent}- ${lines.join(`\n${indent}  `) || "{}"}`;
}

/** Turns a manifest whose top level is its only sheet into one that lists that sheet. */
function withSheetList(outline: Outline): Outline {
  if (outline.sheets.length > 0) return outline;
  const { title, chapter, reroll, sheet_title, table } = outline.top;
  const sheet: Values = {
    ...(title && !sheet_title && !table && { title }),
    ...(table && { table }),
    ...(chapter && { chapter }),
    ...(reroll && { reroll }),
  };
  const rest = ["chapter", "reroll", "table", "sheets"].reduce((left, key) => removeAt(left, [key]), outline);
  if (rest.root && "flow" in rest.root && rest.root.flow) return setAt(rest, ["sheets"], [sheet]);
  return reread(`${rest.text.trimEnd()}\n\nsheets:\n${asItem(sheet, "  ")}\n`);
}

/** Adds an entry at the end. A new sheet has its own seed, so moving it changes neither its mazes nor another's. */
export function addSheet(original: Outline, given?: Values): Outline {
  const outline = withSheetList(original);
  const list = listOf(outline);
  const sheet = given ?? { title: `Sheet ${list.items.length + 1}`, seed: randomSeed() };
  return insertAfter(
    outline,
    list.items.length - 1,
    list.flow ? asYaml(sheet) : asItem(sheet, indentTo(outline.text, list.range[0])),
  );
}

/** The copy follows the sheet, and has mazes of its own. */
export function copySheet(outline: Outline, index: number): Outline {
  const { from, to } = spanOf(outline, index);
  const copy = ["sheets", index + 1];
  const copied = ["chapter", "reroll"].reduce(
    (edited, key) => removeAt(edited, [...copy, key]),
    insertAfter(outline, index, outline.text.slice(from, to)),
  );
  return outline.sheets[index]?.page ? copied : setAt(copied, [...copy, "seed"], randomSeed());
}

export function swapWithNext(outline: Outline, index: number): Outline {
  const { text } = outline;
  const first = spanOf(outline, index);
  const second = spanOf(outline, index + 1);
  const swapped =
    text.slice(second.from, second.to) + text.slice(first.to, second.from) + text.slice(first.from, first.to);
  return reread(splice(text, first.from, second.to, swapped));
}

/** The manifest must have another sheet besides this one. */
export function removeSheet(outline: Outline, index: number): Outline {
  const { from, to } = spanOf(outline, index);
  return reread(
    index > 0
      ? splice(outline.text, spanOf(outline, index - 1).to, to, "")
      : splice(outline.text, from, spanOf(outline, 1).from, ""),
  );
}

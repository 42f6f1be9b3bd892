// Finding a node's place in the text, and changing just that much of it.
import { CST, isMap, isSeq, Lexer, type ParsedNode } from "yaml";
import type { Entry } from "./outline";

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}

/** As many spaces as there are characters before the offset on its line. */
export function indentTo(text: string, offset: number): string {
  return " ".repeat(offset - lineStart(text, offset));
}

export function splice(text: string, from: number, to: number, replacement: string): string {
  return text.slice(0, from) + replacement + text.slice(to);
}

/** Where the node ends, before any comments and blank lines that follow it. */
export function endOfNode(text: string, node: ParsedNode): number {
  const lastEntry = isMap(node) && !node.flow ? node.items.at(-1) : undefined;
  if (lastEntry) return endOfEntry(text, lastEntry);
  const lastItem = isSeq(node) && !node.flow ? node.items.at(-1) : undefined;
  return lastItem ? endOfNode(text, lastItem) : text.slice(0, node.range[1]).trimEnd().length;
}

export function afterColon(entry: Entry): number {
  const colon = entry.srcToken?.sep?.find((token) => token.type === "map-value-ind");
  return colon ? colon.offset + 1 : entry.key.range[1];
}

export function endOfEntry(text: string, entry: Entry): number {
  const { value } = entry;
  return value && value.range[1] > value.range[0] ? endOfNode(text, value) : afterColon(entry);
}

function commentsBetween(text: string, from: number, to: number): string[] {
  if (!text.slice(from, to).includes("#")) return [];
  const markers: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
  const comments: string[] = [];
  let offset = 0;
  let previous = "";
  for (const token of new Lexer().lex(text)) {
    if (offset >= from && offset < to && token.startsWith("#") && previous !== CST.SCALAR)
      comments.push(token);
    if (!markers.includes(token)) offset += token.length;
    previous = token;
  }
  return comments;
}

/** Replaces a stretch of the text, and moves the comments in it to lines of their own above it. */
export function spliceAroundComments(text: string, from: number, to: number, replacement: string): string {
  const line = lineStart(text, from);
  const indent = /^ */.exec(text.slice(line))?.[0] ?? "";
  const comments = commentsBetween(text, from, to).map((comment) => `${indent}${comment}\n`);
  return splice(splice(text, from, to, replacement), line, line, comments.join(""));
}

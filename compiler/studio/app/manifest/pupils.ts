// The places where a manifest's text names pupils: lists typed in it, and `reroll`.
import type { Value } from "mazepress:protocol";
import { isAlias, isScalar, isSeq, visit, type Document, type ParsedNode } from "yaml";
import { keyOf, type Entry } from "./outline";
import { afterColon, endOfEntry, splice } from "./splicing";
import { asYaml, isValues, parseYaml } from "./values";

/** The made-up pupils of the starters, who also take a real class's place in a link. */
export const standIns = ["Pupil One", "Pupil Two", "Pupil Three"];

const tags = /\bwithheld-[\da-f]{4}\b/g;
/** Finds a typed list or a pupil's entry even where the YAML has a mistake. */
const signOfPupils = /\broster["']?\s*:[ \t]*([[*&#]|$)|\bpupil["']?\s*:/im;

export function isStandInClass(value: Value | undefined): boolean {
  const isStandIn = (pupil: Value): boolean =>
    standIns.some((name) => name === (isValues(pupil) ? pupil.name : pupil));
  return Array.isArray(value) && value.every(isStandIn);
}

/** Stands for a name by 16 bits of its FNV-1a hash: enough to find it in its class, and too few to spell it out. */
function tagOf(name: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(name.trim().toLowerCase()))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return `withheld-${(hash >>> 16).toString(16).padStart(4, "0")}`;
}

export function hasTags(text: string): boolean {
  return text.search(tags) >= 0;
}

/** Turns each tag back into a name, if it stands for just one of these names or their first names. */
export function withNamesForTags(text: string, names: string[]): string {
  const known = [...names, ...names.map((name) => name.split(" ")[0] ?? "")];
  return text.replace(tags, (tag) => {
    const [name, ...others] = known.filter((one) => tagOf(one) === tag);
    return name && others.every((other) => other.toLowerCase() === name.toLowerCase()) ? asYaml(name) : tag;
  });
}

function entriesIn(document: Document): Entry[] {
  const entries: Entry[] = [];
  visit(document, { Pair: (_, pair) => void entries.push(pair as Entry) });
  return entries;
}

/**
 * Puts a file from `nextFile` in place of each typed list, and a tag in place of each pupil that `reroll` names.
 * Gives undefined if the text may name pupils in a way that cannot be taken out.
 */
export function withoutPupils(text: string, nextFile: () => string): string | undefined {
  const document = parseYaml(text);
  if (document.errors.length > 0) return signOfPupils.test(text) ? undefined : text;
  const entries = entriesIn(document);
  const replacements = new Map<ParsedNode, string>();
  for (const entry of entries) {
    const node = (isAlias(entry.value) ? entry.value.resolve(document) : entry.value) as
      ParsedNode | undefined;
    if (!node || replacements.has(node)) continue;
    if (keyOf(entry) === "roster" && isSeq(node) && !isStandInClass(node.toJSON() as Value))
      replacements.set(node, nextFile());
    if (
      keyOf(entry) === "pupil" &&
      isScalar(node) &&
      !hasTags(node.source) &&
      !standIns.includes(node.source)
    )
      replacements.set(node, tagOf(node.source));
  }
  let edited = text;
  for (const entry of entries.toReversed()) {
    const { value } = entry;
    const replacement = value && replacements.get(value);
    if (!value || !replacement) continue;
    const anchor = !isAlias(value) && value.anchor ? ` &${value.anchor}` : "";
    edited = splice(edited, afterColon(entry), endOfEntry(text, entry), `${anchor} ${replacement}`);
    replacements.delete(value);
  }
  return replacements.size > 0 ? undefined : edited;
}

// gather_library.mjs OUTPUT DRAWINGS LINE_ART COLOUR NOTICE NAMES LANGUAGE...
// Writes the C++ source that holds the picture library, from our own drawings and three npm packages.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

/** @typedef {Record<string, { tts?: string[], default?: string[] }>} Annotations */
/** @typedef {{ emoji: string, name: string, body: string, group: string, drawn?: string }} Picture */

const [output = "", drawings = "", lineArt = "", colour = "", notice = "", names = "", ...languages] =
  process.argv.slice(2);

const otherPoses = readdirSync(join(drawings, "poses")).sort();

/** Nobody wants these on a child's page, or among the suggestions for one. */
const leftOut = new Set(["🖕", "🤬", "🚬", "🔞", "🏩"]);

/** @type {(...path: string[]) => unknown} */
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** @type {(language: string) => Annotations} */
function annotationsIn(language) {
  const file = readJson(names, "annotations", language, "annotations.json");
  return /** @type {{ annotations: { annotations: Annotations } }} */ (file).annotations.annotations;
}

/** @type {(name: string) => string} */
function slugOf(name) {
  const letters = name.normalize("NFD").replace(/[\p{M}’]/gu, "");
  return (letters.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
}

/** Those of one character that can be drawn in flat colour, less any translucent shading. @type {() => Picture[]} */
function listPictures() {
  const { icons } = /** @type {{ icons: Record<string, { body: string }> }} */ (
    readJson(colour, "icons.json")
  );
  const { categories } = /** @type {{ categories: Record<string, string[]> }} */ (
    readJson(colour, "metadata.json")
  );
  const characters = /** @type {Record<string, string>} */ (readJson(colour, "chars.json"));
  const english = annotationsIn("en");
  /** @type {Map<string, Picture>} */
  const pictures = new Map();
  for (const [code, icon] of Object.entries(characters)) {
    if (!/^[0-9a-f]+(-fe0f)?$/.test(code)) continue;
    const emoji = String.fromCodePoint(parseInt(code, 16));
    const name = english[emoji]?.tts?.[0];
    const body = icons[icon]?.body.replace(/<\w+ [^>]*opacity=[^>]*\/>/g, "");
    const group = Object.keys(categories).find((category) => categories[category]?.includes(icon));
    if (!name || !body || !group || leftOut.has(emoji) || /Gradient|filter|opacity/.test(body)) continue;
    pictures.set(emoji, { emoji, name: slugOf(name), body, group: slugOf(group.split(" ")[0] ?? "") });
  }
  return [...pictures.values()];
}

/** The drawing and then its other poses, with tabs between them. @type {(name: string) => string} */
function posesOf(name) {
  const others = otherPoses.filter((file) => file.replace(/-\d+\.svg$/, "") === name);
  return [`${name}.svg`, ...others.map((file) => join("poses", file))]
    .map((file) => readFileSync(join(drawings, file), "utf8").replace(/[\n\t]/g, ""))
    .join("\t");
}

/** A drawing that has an emoji's name is shown in its place. @type {(pictures: Picture[]) => Picture[]} */
function withDrawings(pictures) {
  const byName = new Map(pictures.map((picture) => [picture.name, picture]));
  for (const file of readdirSync(drawings).filter((name) => name.endsWith(".svg"))) {
    const name = basename(file, ".svg");
    const body = posesOf(name);
    const group = /data-group="(\w+)"/.exec(body)?.[1] ?? "objects";
    const drawn = /data-faces="(\w+)"/.exec(body)?.[1] ?? "neither";
    byName.set(name, { name, emoji: "-", group, ...byName.get(name), body, drawn });
  }
  return [...byName.values()].sort((one, other) => (one.name < other.name ? -1 : 1));
}

/** @type {(content: string | Buffer) => string} */
function literal(content) {
  const bytes = Buffer.from(content);
  const escaped = bytes
    .toString("latin1")
    .replace(/[^ -~]|["\\?]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`);
  return `{"${escaped}", ${bytes.length}}`;
}

/** @type {(language: string, pictures: Picture[]) => string} */
function wordsIn(language, pictures) {
  const annotations = annotationsIn(language);
  const lines = pictures.map(({ emoji, name }) => [
    annotations[emoji]?.tts ?? name.replaceAll("-", " "),
    ...(annotations[emoji]?.default ?? []),
  ]);
  return `{${literal(language)}, ${literal(lines.map((words) => `${words.join("|")}\n`).join(""))}}`;
}

const pictures = withDrawings(listPictures());
const rows = pictures.map(({ name, emoji, group, drawn }) => `${name}|${emoji}|${group}|${drawn ?? "-"}\n`);
const fonts = ["300Light", "400Regular"].map((weight) =>
  readFileSync(join(lineArt, weight, `NotoEmoji_${weight}.ttf`)),
);
writeFileSync(
  output,
  `#include "compiler/readers/illustration/library_data.hpp"
constinit const mazepress::LibraryData mazepress::library_data{
${literal(rows.join(""))},
${literal(pictures.map(({ body }) => `${body}\n`).join(""))},
${literal(readFileSync(notice))},
${fonts.map(literal).join(",\n")}};
std::span<const mazepress::LibraryWords> mazepress::library_words() {
static constexpr LibraryWords words[]{${languages.map((language) => wordsIn(language, pictures)).join(",\n")}};
return words;
}
`,
);

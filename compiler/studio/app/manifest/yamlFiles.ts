// Telling a scene's or a theme's file from a manifest.
import { isYaml } from "./project";

/** For each key that takes such a file, the keys that only its files have at their top level. */
const tellingKeys = {
  scene: /^["']?(like|land|light|weather|horizon|ground|heroes)["']? *:/im,
  theme: /^["']?(stories|cast)["']? *:/im,
};

/** A manifest may have one of those keys by mistake, and is still a manifest. */
const manifestKeys = /^["']?(version|seed|sheets|paper|template)["']? *:/im;

/** The key whose value the file is meant to be. It is undefined for a manifest, a house style or any other file. */
export async function keyTaking(path: string, content: Blob): Promise<string | undefined> {
  const text = isYaml(path) ? await content.text() : "";
  if (manifestKeys.test(text)) return undefined;
  return Object.entries(tellingKeys).find(([, pattern]) => pattern.test(text))?.[0];
}

export async function pathsTakenBy(key: string, files: ReadonlyMap<string, Blob>): Promise<string[]> {
  const paths = [];
  for (const [path, content] of files) if ((await keyTaking(path, content)) === key) paths.push(path);
  return paths;
}

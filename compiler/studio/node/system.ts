import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export const isWindows = process.platform === "win32";

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** The font files in the folder, at any depth. There are none if it cannot be read. */
export function fontsIn(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(ttf|otf|ttc)$/i.test(name))
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}

export function installedFontFolders(): string[] {
  const { WINDIR = "C:\\Windows", LOCALAPPDATA = homedir() } = process.env;
  if (isWindows) return [join(WINDIR, "Fonts"), join(LOCALAPPDATA, "Microsoft/Windows/Fonts")];
  if (process.platform === "darwin")
    return ["/System/Library/Fonts", "/Library/Fonts", join(homedir(), "Library/Fonts")];
  return [
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    join(homedir(), ".local/share/fonts"),
    join(homedir(), ".fonts"),
  ];
}

// The C++ takes every path for a POSIX one. These carry Windows's paths to it and back.

/** `C:\maps` is `/C:/maps`, and `\\server\maps` is `/UNC:/server/maps`. */
export function rootedFromWindows(path: string): string {
  return `/${path.replaceAll("\\", "/").replace(/^\/\//, "UNC:/")}`;
}

/** A drive starts the path afresh, as the C++ joins `C:/b` on to `/C:/a` like any relative path. */
export function toWindows(path: string): string {
  const [, drive, rest = ""] = /^(?:.*\/)?([a-z]|UNC):((?:[/\\].*)?)$/is.exec(path) ?? [];
  if (drive === undefined) return path;
  return drive === "UNC" ? `/${rest}` : `${drive}:${rest || "/"}`;
}

/** Gives the command line with forward slashes in its paths. The value of --set is text, and is left alone. */
export function commandLineFromWindows(words: string[]): string[] {
  return words.map((word, index) => {
    if (word.startsWith("--set") || words[index - 1] === "--set") return word;
    return word.replace(/(^|=)\\\\/, "$1/UNC:/").replaceAll("\\", "/");
  });
}

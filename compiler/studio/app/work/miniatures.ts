// Small pages that show what each scene looks like.
import type { Values } from "mazepress:protocol";
import { Compiler } from "../engine/compiler";
import { filesOf, isYaml, type Project } from "../manifest/project";
import { asYaml } from "../manifest/values";

/** A small page with a small grid, so that the pictures are large and the paths are bold. */
const smallPage: Values = {
  version: "2",
  seed: "miniature",
  paper: "150x190mm",
  margin: "4mm",
  grid: "7x7",
  outline: "none",
  answers: "none",
  name_line: "no",
  page_numbers: "no",
  stamp: "no",
};
const dotsPerInch = 44;
/** Scenes are compiled together, so that a folder of pictures is not read again for each. */
const mostAtOnce = 5;
/** Scenes that come into view together are all asked for within this time. */
const gatheringMs = 30;
const mostLooksKept = 8;

/** For the files of a project and the settings of a look, a data URL for each scene that has been drawn. */
const kept = new WeakMap<Project["files"], Map<string, Map<string, string>>>();

function keptFor({ files }: Project, look: Values): Map<string, string> {
  const looks = kept.get(files) ?? new Map<string, Map<string, string>>();
  const drawn = looks.get(asYaml(look)) ?? new Map<string, string>();
  looks.delete(asYaml(look));
  kept.set(files, new Map([...looks, [asYaml(look), drawn] as const].slice(-mostLooksKept)));
  return drawn;
}

/** `yes` takes scenes in turn, so its page shows four of them. */
function sheetFor(scene: string): Values {
  return { scene, seed: scene, ...(scene === "yes" && { mazes_per_page: "4", grid: "4x4" }) };
}

function dataUrlOf(png: Uint8Array): string {
  return `data:image/png;base64,${btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(""))}`;
}

interface Wish {
  scene: string;
  place: number;
  grant: (url: string | undefined) => void;
}

/** Draws scenes as they are asked for, in a worker of its own. `look` has settings such as the theme. */
export class Miniatures {
  private readonly drawn: Map<string, string>;
  private readonly promised = new Map<string, Promise<string | undefined>>();
  private waiting: Wish[] = [];
  private compiler: Compiler | undefined;
  private isDrawing = false;

  constructor(
    private readonly project: Project,
    private readonly look: Values,
  ) {
    this.drawn = keptFor(project, look);
  }

  /** The scene's picture, if it has been drawn with this look before. */
  known(scene: string): string | undefined {
    return this.drawn.get(scene);
  }

  /** Scenes are drawn in the order of their `place`. Gives undefined if the scene or the theme has a mistake. */
  draw(scene: string, place: number): Promise<string | undefined> {
    const url =
      this.promised.get(scene) ?? new Promise((grant) => this.waiting.push({ scene, place, grant }));
    this.promised.set(scene, url);
    if (!this.isDrawing) void this.drawAllWaiting();
    return url;
  }

  /** Ends the worker. Whatever is still waiting is never drawn. */
  stop(): void {
    this.waiting = [];
    this.compiler?.stop();
  }

  private async drawAllWaiting(): Promise<void> {
    this.isDrawing = true;
    await new Promise((elapsed) => setTimeout(elapsed, gatheringMs));
    while (this.waiting.length > 0) {
      this.waiting.sort((one, other) => one.place - other.place);
      // A user's file is drawn by itself, so that a mistake in it spoils no other picture.
      const firstFile = this.waiting.findIndex(({ scene }) => isYaml(scene));
      const wishes = this.waiting.splice(0, Math.min(mostAtOnce, firstFile < 0 ? Infinity : firstFile || 1));
      const urls = await this.picturesOf(wishes.map(({ scene }) => scene)).catch(() => []);
      for (const [index, { scene, grant }] of wishes.entries()) {
        const url = urls[index];
        if (url) this.drawn.set(scene, url);
        grant(url);
      }
    }
    this.isDrawing = false;
  }

  private async picturesOf(scenes: string[]): Promise<string[]> {
    if (!this.compiler || this.compiler.isStopped) this.compiler = new Compiler();
    // It takes the manifest's place, so that the names of files mean what they mean there.
    const text = asYaml({ ...smallPage, ...this.look, sheets: scenes.map(sheetFor) });
    const { manifest } = this.project;
    const { summary } = await this.compiler.ask("compile", { manifest }, filesOf({ ...this.project, text }));
    if (!summary) return [];
    const request = { format: "png", of: "pages", dpi: dotsPerInch, transparent: false } as const;
    return Object.values(await this.compiler.write("pictures", request)).map(dataUrlOf);
  }
}

import type { JSX } from "preact";
import type { Starter } from "../../engine/assets";
import { setAt } from "../../manifest/edits";
import { Outline } from "../../manifest/outline";
import { newProject, type Project } from "../../manifest/project";
import { renewSeeds, withSeedForEachSheet } from "../../manifest/seeds";
import { store } from "../../store/store";
import { replaceProject } from "./actions";

/** Where the system has no language, a browser gives "C" or nothing, and Intl refuses both. */
function localeOfUser(): { language: string; region?: string } {
  try {
    return new Intl.Locale(navigator.language).maximize();
  } catch {
    return { language: "en" };
  }
}

/** Makes a project of a starter, with new seeds, in the user's language if the pages come in it, and on their paper. */
export function projectFrom(starter: Starter | undefined): Project {
  const { language, region = "" } = localeOfUser();
  const offered = store.controls.peek().find(({ key }) => key === "language")?.input.choices ?? [];
  const printed = offered.some(({ value }) => value === language) ? language : "en";
  const seeded = withSeedForEachSheet(renewSeeds(new Outline(starter?.text ?? "")));
  const outline = setAt(seeded, ["language"], /^[A-Z]{2}$/.test(region) ? `${printed}-${region}` : printed);
  const hasLetter = store.letterRegions.peek().includes(region);
  return newProject(
    (outline.top.paper === "letter" && !hasLetter ? setAt(outline, ["paper"], "a4") : outline).text,
  );
}

export function Starters(): JSX.Element {
  const start = (starter: Starter): void =>
    replaceProject(projectFrom(starter), `Started afresh: ${starter.title.toLowerCase()}.`);
  return (
    <section class="starters" aria-labelledby="starters-title">
      <h2 id="starters-title">Start from</h2>
      <div>
        {store.starters.value.map((starter) => (
          <button key={starter.title} onClick={() => start(starter)}>
            <span class="fan">
              {starter.pages.map((url) => (
                <img key={url} src={url} alt="" />
              ))}
            </span>
            {starter.title}
          </button>
        ))}
      </div>
    </section>
  );
}

import type { JSX } from "preact";
import type { Starter } from "../../engine/assets";
import { setAt } from "../../manifest/edits";
import { Outline } from "../../manifest/outline";
import { newProject, type Project } from "../../manifest/project";
import { renewSeeds, withSeedForEachSheet } from "../../manifest/seeds";
import { store } from "../../store/store";
import { replaceProject } from "./actions";

/** The browser's language and region. A language that the pages do not come in gives English. */
function languageOfUser(): string {
  const offered = store.controls.peek().find(({ key }) => key === "language")?.input.choices ?? [];
  try {
    const { language, region = "" } = new Intl.Locale(navigator.language).maximize();
    const isPrinted = offered.some(({ value }) => value.split("-")[0] === language);
    return `${isPrinted ? language : "en"}${/^[A-Z]{2}$/.test(region) ? `-${region}` : ""}`;
  } catch {
    // Where the system has no language, a browser gives "C" or nothing, and Intl refuses both.
    return "en";
  }
}

/** Makes a project of a starter, with new seeds, in the user's language. Their region gives the paper. */
export function projectFrom(starter: Starter | undefined): Project {
  const outline = withSeedForEachSheet(renewSeeds(new Outline(starter?.text ?? "")));
  return newProject(setAt(outline, ["language"], languageOfUser()).text);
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

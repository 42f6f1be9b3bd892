import type { JSX } from "preact";
import type { Starter } from "../../engine/assets";
import { setAt } from "../../manifest/edits";
import { Outline } from "../../manifest/outline";
import { newProject, type Project } from "../../manifest/project";
import { renewSeeds, withSeedForEachSheet } from "../../manifest/seeds";
import { store } from "../../store/store";
import { replaceProject } from "./actions";

const letterRegions = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "NI", "BZ"];

/** Where the system has no language, a browser gives "C" or nothing, and Intl refuses both. */
function regionOfUser(): string {
  try {
    return new Intl.Locale(navigator.language).maximize().region ?? "";
  } catch {
    return "";
  }
}

/** Makes a project of a starter, with new seeds, on the paper that the user's country has. */
export function projectFrom(starter: Starter | undefined): Project {
  const outline = withSeedForEachSheet(renewSeeds(new Outline(starter?.text ?? "")));
  const hasLetter = letterRegions.includes(regionOfUser());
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

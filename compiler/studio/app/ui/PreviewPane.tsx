import { ChevronLeft, ChevronRight, ZoomIn } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { cancelPreview, isCompiling, preview, progress, verdict } from "../engine/previewer";
import { project } from "../work/history";
import { IconButton } from "./buttons";
import { Details } from "./Details";
import {
  currentPage,
  hasCover,
  nameOfPage,
  pageCount,
  pagesInView,
  showsSolution,
  showsSpread,
  useDrawnPages,
  type DrawnPage,
} from "./pages";
import { ProgressBar } from "./ProgressBar";
import { chosenPage, chosenScope, scope } from "./state";
import { Thumbnails } from "./Thumbnails";

function describe({ from, number, mazes, isKey }: DrawnPage): string {
  const titles = [...new Set(mazes.map(({ title }) => title))].join(", ");
  const content = mazes.length === 0 ? "" : `: ${isKey ? "the answers to " : ""}${titles}`;
  return nameOfPage(from.summary, number) + content;
}

function Pager(): JSX.Element {
  const first = pagesInView.value[0] ?? 0;
  const last = pagesInView.value.at(-1) ?? 0;
  const count = pageCount.value - Number(hasCover.value);
  return (
    <div class="pager">
      <IconButton
        icon={ChevronLeft}
        label="Previous page"
        disabled={first === 0}
        onClick={() => (chosenPage.value = first - 1)}
      />
      <input
        type="number"
        aria-label="Page"
        min={1}
        max={pageCount.value}
        value={currentPage.value + 1}
        onChange={({ currentTarget }) =>
          (chosenPage.value = Math.trunc(currentTarget.valueAsNumber || 1) - 1)
        }
      />
      <span>{first < count ? `of ${count.toLocaleString()}` : "cover"}</span>
      <IconButton
        icon={ChevronRight}
        label="Next page"
        disabled={last + 1 >= pageCount.value}
        onClick={() => (chosenPage.value = last + 1)}
      />
    </div>
  );
}

function Pages({ pages }: { pages: DrawnPage[] }): JSX.Element {
  const [first] = pages;
  if (!first)
    return (
      <p class="empty">
        {verdict.value && !verdict.value.summary ? "The pages will appear here." : "Drawing your maze…"}
      </p>
    );
  // A page alone in a spread keeps its own side.
  const across = showsSpread.value ? 2 : 1;
  const side = showsSpread.value && first.number % 2 === 0 ? "recto" : "";
  return (
    <div
      class={`paper ${across === 2 ? "facing" : ""} ${side}`}
      dir={first.from.summary.opensLeftwards ? "rtl" : "ltr"}
      style={{ "--aspect": (across * first.width) / first.height }}
    >
      {pages.map((page, index) => (
        <img key={index} src={page.url} alt={describe(page)} />
      ))}
    </div>
  );
}

export function PreviewPane(): JSX.Element {
  const pages = useDrawnPages(preview.value, pagesInView.value, showsSolution.value);
  const [first] = pages;
  const isDrawn =
    first?.from === preview.value &&
    (!first || (first.number === pagesInView.value[0] && first.solved === showsSolution.value));
  useEffect(() => {
    const sheets = pages.flatMap(({ mazes }) => mazes.map(({ entry }) => entry));
    const chosen = scope.peek();
    // The controls follow the pages from sheet to sheet.
    if (chosen !== "pack" && first?.from.project === project.peek() && !sheets.includes(chosen))
      chosenScope.value = sheets[0] ?? chosen;
  }, [first?.number]);
  const [isZoomed, setZoomed] = useState(false);
  return (
    <>
      {preview.value && <Thumbnails of={preview.value} />}
      <div class="toolbar">
        {preview.value && <Pager />}
        <label class="row">
          <input
            type="checkbox"
            role="switch"
            checked={showsSolution.value}
            onChange={({ currentTarget }) => (showsSolution.value = currentTarget.checked)}
          />
          Solution
        </label>
        <IconButton icon={ZoomIn} label="Enlarge" pressed={isZoomed} onClick={() => setZoomed(!isZoomed)} />
      </div>
      <div
        class={isZoomed ? "stage zoomed" : "stage"}
        tabIndex={isZoomed ? 0 : undefined}
        role="group"
        aria-label="The page"
        aria-busy={isCompiling.value || !isDrawn}
      >
        <Pages pages={pages} />
      </div>
      {isCompiling.value && (
        <ProgressBar label="Updating the preview" progress={progress.value} onCancel={cancelPreview} />
      )}
      <Details pages={pages} />
    </>
  );
}

// The preview's pages: which there are, which are in view, and their pictures.
import { computed, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { preview, type Preview } from "../engine/previewer";
import type { Page, PagePlace, Summary } from "../engine/protocol";
import { attempt } from "./actions";
import { chosenPage, isNarrow } from "./state";

export interface DrawnPage extends Page {
  url: string;
  number: number;
  solved: boolean;
  from: Preview;
}

export const showsSolution = signal(false);
export const pageCount = computed(
  () => preview.value?.summary.parts.reduce((sum, { pages }) => sum + pages, 0) ?? 0,
);
export const hasCover = computed(
  () => preview.value?.summary.parts.some(({ name }) => name === "cover") ?? false,
);
export const currentPage = computed(() => Math.max(0, Math.min(chosenPage.value, pageCount.value - 1)));

export function placeOf({ parts }: Summary, number: number): PagePlace {
  let index = number;
  for (const { name, pages } of parts) {
    if (index < pages) return { part: name, index };
    index -= pages;
  }
  return { part: "", index: 0 };
}

export function nameOfPage(summary: Summary, number: number): string {
  const { part, index } = placeOf(summary, number);
  if (part === "cover") return "The cover";
  return part ? `${part.charAt(0).toUpperCase()}${part.slice(1)}, page ${index + 1}` : `Page ${index + 1}`;
}

export const showsSpread = computed(() => {
  const summary = preview.value?.summary;
  return (
    summary !== undefined &&
    summary.facing &&
    !isNarrow.value &&
    placeOf(summary, currentPage.value).part === ""
  );
});

/** A book opens on a right-hand page, by itself. */
export const pagesInView = computed(() => {
  const current = currentPage.value;
  if (!showsSpread.value) return [current];
  const left = current % 2 === 1 ? current : current - 1;
  return [left, left + 1].filter(
    (number) => number >= 0 && number < (preview.value?.summary.parts[0]?.pages ?? 0),
  );
});

/** The pages as pictures. Those drawn before stay until all of these are ready, so that nothing flickers. */
export function useDrawnPages(
  from: Preview | undefined,
  numbers: number[],
  solved: boolean,
  delay = 0,
): DrawnPage[] {
  const [drawn, setDrawn] = useState<DrawnPage[]>([]);
  useEffect(() => {
    if (!from || numbers.length === 0) return;
    const wanted = new AbortController();
    const draw = async (): Promise<void> => {
      if (delay > 0) await new Promise((elapsed) => setTimeout(elapsed, delay));
      const pages = await Promise.all(
        numbers.map((number) => from.page(placeOf(from.summary, number), solved, wanted.signal)),
      );
      if (wanted.signal.aborted || !pages.every((page) => page !== undefined)) return;
      setDrawn(
        pages.map((page, index) => ({
          ...page,
          from,
          solved,
          number: numbers[index] ?? 0,
          url: URL.createObjectURL(new Blob([page.svg], { type: "image/svg+xml" })),
        })),
      );
    };
    attempt(draw);
    return () => {
      wanted.abort();
    };
  }, [from, numbers.join(), solved]);
  useEffect(
    () => () => {
      for (const { url } of drawn) URL.revokeObjectURL(url);
    },
    [drawn],
  );
  return from ? drawn : [];
}

// The preview's pages: which there are, which are in view, and their pictures.
import { computed } from "@preact/signals";
import type { Page, PageRequest, Summary } from "mazepress:protocol";
import { useEffect, useState } from "preact/hooks";
import { capitalised } from "../../manifest/values";
import type { Preview } from "../../store/preview";
import { store } from "../../store/store";
import { attempt } from "../common/actions";

export interface DrawnPage extends Page {
  url: string;
  number: number;
  solved: boolean;
  from: Preview;
}

const parts = computed(() => store.preview.value?.summary.parts ?? []);
export const pageCount = computed(() => parts.value.reduce((sum, { pages }) => sum + pages, 0));
export const hasCover = computed(() => parts.value.some(({ name }) => name === "cover"));
export const currentPage = computed(() => Math.max(0, Math.min(store.chosenPage.value, pageCount.value - 1)));

/** The part and index of a page whose `number` counts from 0 through all of the parts. */
export function placeOf({ parts }: Summary, number: number): Omit<PageRequest, "solved"> {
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
  return part ? `${capitalised(part)}, page ${index + 1}` : `Page ${index + 1}`;
}

export const showsSpread = computed(() => {
  const summary = store.preview.value?.summary;
  return summary?.facing && !store.isNarrow.value && placeOf(summary, currentPage.value).part === "";
});

/** The numbers of the one or two pages on show. A book opens on a right-hand page, by itself. */
export const pagesInView = computed(() => {
  const current = currentPage.value;
  if (!showsSpread.value) return [current];
  const left = current % 2 === 1 ? current : current - 1;
  return [left, left + 1].filter((number) => number >= 0 && number < (parts.value[0]?.pages ?? 0));
});

/** The pages as pictures. Those drawn before stay until all of these are ready, so that nothing flickers. */
export function useDrawnPages(
  from: Preview | undefined,
  numbers: number[],
  { solved = false, delayMs = 0 },
): DrawnPage[] {
  const [drawn, setDrawn] = useState<DrawnPage[]>([]);
  useEffect(() => {
    if (!from || numbers.length === 0) return;
    const wanted = new AbortController();
    const draw = async (): Promise<void> => {
      if (delayMs > 0) await new Promise((elapsed) => setTimeout(elapsed, delayMs));
      const pages = await Promise.all(
        numbers.map((number) => from.page({ ...placeOf(from.summary, number), solved }, wanted.signal)),
      );
      if (wanted.signal.aborted || !pages.every((page) => page !== undefined)) return;
      const urlOf = ({ svg }: Page): string =>
        URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      setDrawn(
        pages.map((page, at) => ({ ...page, from, solved, number: numbers[at] ?? 0, url: urlOf(page) })),
      );
    };
    attempt(draw);
    return () => wanted.abort();
  }, [from, numbers.join(), solved]);
  useEffect(() => () => drawn.forEach(({ url }) => URL.revokeObjectURL(url)), [drawn]);
  return from ? drawn : [];
}

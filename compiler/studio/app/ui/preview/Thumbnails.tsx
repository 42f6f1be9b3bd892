import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Preview } from "../../store/preview";
import { store } from "../../store/store";
import { indexAfterKey } from "../common/controls";
import { useVisibility } from "../common/useVisibility";
import { currentPage, nameOfPage, pageCount, pagesInView, placeOf, useDrawnPages } from "./pages";

/** A longer pack shows the stretch around the current page. */
const mostListed = 300;
/** A thumbnail waits this long, so that the page in view is drawn first and typing can go on. */
const delayMs = 250;

function Thumbnail({ of, number }: { of: Preview; number: number }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const isVisible = useVisibility(button);
  const [page] = useDrawnPages(of, isVisible ? [number] : [], { delayMs });
  const isCurrent = currentPage.value === number;
  useEffect(() => {
    const rail = button.current?.parentElement;
    if (!isCurrent || !button.current || !rail) return;
    const { offsetTop, offsetLeft, offsetHeight, offsetWidth } = button.current;
    const within = (scrolled: number, start: number, size: number, room: number): number =>
      Math.min(start, Math.max(scrolled, start + size - room));
    // scrollIntoView would move the whole page too.
    rail.scrollTo(
      within(rail.scrollLeft, offsetLeft, offsetWidth, rail.clientWidth),
      within(rail.scrollTop, offsetTop, offsetHeight, rail.clientHeight),
    );
    if (rail.contains(document.activeElement)) button.current.focus({ preventScroll: true });
  }, [isCurrent]);
  const { part, index } = placeOf(of.summary, number);
  return (
    <button
      ref={button}
      class={pagesInView.value.includes(number) ? "in-view" : ""}
      aria-label={nameOfPage(of.summary, number)}
      aria-current={isCurrent}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => (store.chosenPage.value = number)}
    >
      <span class="frame">{page && <img src={page.url} alt="" />}</span>
      {part && `${part} `}
      {part !== "cover" && index + 1}
    </button>
  );
}

export function Thumbnails({ of }: { of: Preview }): JSX.Element {
  const count = Math.min(pageCount.value, mostListed);
  const stride = mostListed / 3;
  const wanted = (Math.floor(currentPage.value / stride) - 1) * stride;
  const first = Math.max(0, Math.min(pageCount.value - count, wanted));
  const move = (event: KeyboardEvent): void => {
    store.chosenPage.value =
      indexAfterKey(event, currentPage.value, pageCount.value) ?? store.chosenPage.value;
  };
  return (
    <nav class="thumbnails" aria-label="Pages" onKeyDown={move}>
      {Array.from({ length: count }, (_, index) => (
        <Thumbnail key={first + index} of={of} number={first + index} />
      ))}
    </nav>
  );
}

import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Whether any of the element is scrolled into view. */
export function useVisibility(element: RefObject<Element>): boolean {
  const [isVisible, setVisible] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) =>
      setVisible(entries.at(-1)?.isIntersecting ?? false),
    );
    if (element.current) watcher.observe(element.current);
    return () => watcher.disconnect();
  }, []);
  return isVisible;
}

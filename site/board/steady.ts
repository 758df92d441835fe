// An edit rewrites the text above a map, which would otherwise move the map on the screen.

/** Returns a function that scrolls the page to put `element` back where it is now. */
export function notePlace(element: Element): () => void {
  const { top } = element.getBoundingClientRect();
  return () => {
    // Twice, because a figure that is stuck to the top hides part of the shift the first time.
    for (let turn = 0; turn < 2; turn++) scrollBy(0, element.getBoundingClientRect().top - top);
  };
}

/** Keeps `element` under the reader's hand until the pointer lifts. */
export function holdSteady(element: Element): void {
  const holding = new AbortController();
  // A resize is reported after layout and before painting, so the shift is never seen.
  const observer = new ResizeObserver(notePlace(element));
  observer.observe(document.body);
  const letGo = (): void => {
    holding.abort();
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        observer.disconnect();
      }),
    );
  };
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(type, letGo, { signal: holding.signal });
}

import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { undoOnKey } from '../board/map-buttons.js';
import { VisitNote } from '../workspace/visit-note.js';
import { address } from '../app/address.js';
import { Header } from './header.js';
import { NoticeBar } from './notice-bar.js';
import { pageAt } from './pages.js';
import { returnToPlace } from '../app/places.js';

export function App(): VNode {
  const { page: path, section, map, isEmbedded } = address.value;
  const page = pageAt(path);
  const { workspace } = page;
  const title = page.title();
  const main = useRef<HTMLElement>(null);
  const firstPage = useRef<typeof page | null>(page);

  useLayoutEffect(() => {
    document.title = `${title} · floodpath`;
  }, [title]);
  useLayoutEffect(() => {
    if (firstPage.current === page) return;
    firstPage.current = null;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [page]);
  const isReady = workspace?.isReady.value !== false;
  useLayoutEffect(() => {
    if (isReady && !returnToPlace()) document.getElementById(`part-${section}`)?.scrollIntoView();
  }, [address.value, isReady]);
  useLayoutEffect(() => workspace?.open(map), [address.value]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (workspace) undoOnKey(event, workspace);
    };
    addEventListener('keydown', onKey);
    return (): void => {
      removeEventListener('keydown', onKey);
    };
  }, [workspace]);

  return (
    <>
      {!isEmbedded && <Header />}
      <main ref={main} tabIndex={-1} class={isEmbedded ? 'embedded' : undefined}>
        {isReady && page.content()}
        <NoticeBar>{workspace && <VisitNote workspace={workspace} />}</NoticeBar>
      </main>
    </>
  );
}

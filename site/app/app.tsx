import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { undoOnKey } from '../figure/map-buttons.js';
import { Button } from '../ui/button.js';
import { address } from './address.js';
import { Header } from './header.js';
import { say } from './language.js';
import { notice } from './notice.js';
import { pageAt } from './pages.js';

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
    firstPage.current = notice.value = null;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [page]);
  const isReady = workspace?.isReady.value !== false;
  useEffect(() => {
    document.getElementById(`part-${section}`)?.scrollIntoView();
  }, [page, section, isReady]);
  useLayoutEffect(() => void workspace?.open(map), [address.value]);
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
        <Notices />
      </main>
    </>
  );
}

function Notices(): VNode {
  const shown = notice.value;
  return (
    <div class="notices" role="alert">
      {shown && (
        <div class={shown.isProblem ? 'notice problem' : 'notice'}>
          <div>
            <p>{shown.text()}</p>
            {shown.detail && (
              <p class="detail" lang="en">
                {shown.detail}
              </p>
            )}
          </div>
          <Button
            icon={X}
            label={say('Dismiss', '关闭提示')}
            isCompact
            onClick={() => (notice.value = null)}
          />
        </div>
      )}
    </div>
  );
}

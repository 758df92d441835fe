import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useScreen } from '../board/screen.js';
import { Button } from '../ui/button.js';
import { say } from '../app/language.js';
import { notice } from '../app/notice.js';
import './notice-bar.css';

/** A strip at the foot of the screen. The page makes room for it. */
export function NoticeBar({ children }: { children: ComponentChildren }): VNode {
  const shown = notice.value;
  const bar = useRef<HTMLDivElement>(null);
  const { height } = useScreen(bar).screen.value;
  useLayoutEffect(() => {
    document.documentElement.style.setProperty('--notice-height', `${height}px`);
  }, [height]);
  useLayoutEffect(() => {
    // Where it lies under the map it may be out of sight. The page must not move under a brush, though.
    if (shown && !shown.outlastsEdits) bar.current?.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  return (
    <div ref={bar} class="notices" role="alert" data-lasting={shown?.outlastsEdits}>
      {children}
      {shown && (
        <div class={shown.isProblem ? 'notice problem' : 'notice'}>
          <div>
            <p>{shown.text()}</p>
            {shown.action && <Button label={shown.action.label()} onClick={shown.action.run} />}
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

import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useScreen } from '../board/screen.js';
import { Button } from '../ui/button.js';
import { say } from './language.js';
import { notice } from './notice.js';
import './notice-bar.css';

/** A strip at the foot of the screen. The page makes room for it. */
export function NoticeBar(): VNode {
  const shown = notice.value;
  const bar = useRef<HTMLDivElement>(null);
  const { height } = useScreen(bar).screen.value;
  useLayoutEffect(() => {
    document.documentElement.style.setProperty('--notice-height', `${height}px`);
  }, [height]);
  return (
    <div ref={bar} class="notices" role="alert">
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

import { useSignal } from '@preact/signals';
import { Link } from 'lucide-preact';
import type { VNode } from 'preact';
import { linkTo } from '../app/address.js';
import { language, say } from '../app/language.js';
import { complain } from '../app/notice.js';
import { Button } from '../ui/button.js';
import { CopyButton } from '../ui/copy-button.js';
import { Dialog } from '../ui/dialog.js';
import { LONGEST_LINK, encodeWork } from './link.js';
import type { Workspace } from './workspace.js';

interface ShareProps {
  workspace: Workspace;
  /** The part of a lesson that the link opens. */
  section?: string;
  isCompact?: boolean;
}

export function Share({ workspace, section, isCompact }: ShareProps): VNode {
  const link = useSignal<string | null>(null);
  const share = async (): Promise<void> => {
    const map = await encodeWork(workspace.work).catch(() => null);
    if (map !== null && map.length <= LONGEST_LINK) {
      link.value = linkTo(workspace.plan.page + (section ? `/${section}` : ''), `map=${map}`);
      return;
    }
    complain(() =>
      say(
        'This map is too large for a link. Save it as a file instead.',
        '这张地图太大，放不进链接，请改为保存成文件。',
      ),
    );
  };
  const title = say('Share', '分享');
  return (
    <>
      <Button icon={Link} label={title} isCompact={isCompact} onClick={() => void share()} />
      {link.value !== null && (
        <Dialog title={title} onClose={() => (link.value = null)}>
          <Copyable
            label={say('Link to this map and its settings', '包含地图和设置的链接')}
            text={link.value}
          />
          <Copyable
            label={say('This figure alone, for your own page', '把这幅图单独嵌入你的网页')}
            text={frameFor(link.value)}
          />
          <p class="hint">
            {say(
              'The map travels inside the link; nothing is uploaded. Others can open it wherever they can reach this page’s address.',
              '地图就存放在链接里，不会上传。只要对方能访问本页的网址，就能打开它。',
            )}
          </p>
        </Dialog>
      )}
    </>
  );
}

function frameFor(link: string): string {
  const frame = document.createElement('iframe');
  frame.src = `${link}&lang=${language.value}&embed`;
  frame.title = 'floodpath';
  frame.width = '100%';
  frame.height = '760';
  return frame.outerHTML;
}

function Copyable({ label, text }: { label: string; text: string }): VNode {
  return (
    <div class="copyable">
      <label class="field">
        <span>{label}</span>
        <input
          readOnly
          value={text}
          onFocus={(event) => {
            event.currentTarget.select();
          }}
        />
      </label>
      <CopyButton text={text} />
    </div>
  );
}

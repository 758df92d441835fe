import { useSignal } from '@preact/signals';
import { ClipboardPaste, FileText, FolderOpen, Image } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { say } from '../app/language.js';
import type { Scene } from '../board/scene.js';
import { Button } from '../ui/button.js';
import { isTyping } from '../ui/typing.js';
import { Dialog } from '../ui/dialog.js';
import { Share } from '../workspace/share.js';
import { savePicture, saveText } from './files.js';
import { askedReadings, openMap, otherReadings, otherReadingsLabel } from './opening.js';
import { ReadingsDialog } from './readings-dialog.js';
import { workspace } from './workspace.js';

export function FilePanel({ sceneNow }: { sceneNow: () => Scene }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const isPasting = useSignal(false);
  useEffect(acceptDropsAndPastes, []);
  return (
    <section class="panel">
      <h2>{say('File', '文件')}</h2>
      <div class="pair">
        <Button
          icon={FolderOpen}
          label={say('Open', '打开')}
          onClick={() => picker.current?.click()}
        />
        <Button
          icon={ClipboardPaste}
          label={say('Paste', '粘贴')}
          onClick={() => (isPasting.value = true)}
        />
        <Button
          icon={FileText}
          label={say('Save text', '存为文本')}
          onClick={() => void saveText()}
        />
        <Button
          icon={Image}
          label={say('Save picture', '存为图片')}
          onClick={() => {
            savePicture(sceneNow());
          }}
        />
        <Share workspace={workspace} />
        {otherReadings.value && (
          <Button
            label={otherReadingsLabel()}
            onClick={() => (askedReadings.value = otherReadings.value)}
          />
        )}
      </div>
      <p class="hint">
        {say(
          'Or drop it on the page: text, CSV, code, PNG, JPEG, Tiled or LDtk. Bring any tileset or level files together with their map.',
          '也可以直接拖到页面上，支持文本、CSV、代码里的数组、PNG、JPEG、Tiled 和 LDtk。图块集或关卡文件请和地图一起拖入。',
        )}
      </p>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files.length > 0) void openMap(files);
          // Otherwise choosing the same file again would do nothing.
          currentTarget.value = '';
        }}
      />
      {isPasting.value && <PasteDialog onClose={() => (isPasting.value = false)} />}
      {askedReadings.value && <ReadingsDialog readings={askedReadings.value} />}
    </section>
  );
}

/** What was pasted last, so that a mistake in it can be mended. */
let draft = '';

function PasteDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title={say('Paste a map', '粘贴地图')} onClose={onClose}>
      <form method="dialog" onSubmit={() => void openMap(draft)}>
        <label class="field">
          <span>
            {say(
              'Rows of 0 and 1, or # for a wall, 1 to 9 for a cost, S for a start and E for a goal',
              '可以是 0 和 1 组成的矩阵，也可以用 # 表示墙、1 到 9 表示代价、S 表示起点、E 表示终点',
            )}
          </span>
          <textarea
            rows={10}
            wrap="off"
            spellcheck={false}
            autofocus
            defaultValue={draft}
            onInput={({ currentTarget }) => (draft = currentTarget.value)}
          />
        </label>
        <button class="button primary">{say('Use this map', '使用这张地图')}</button>
      </form>
    </Dialog>
  );
}

function acceptDropsAndPastes(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const take = (event: Event, data: DataTransfer | null): void => {
    const files = [...(data?.files ?? [])];
    const source = files.length > 0 ? files : isTyping(event) ? '' : data?.getData('text');
    if (!source) return;
    event.preventDefault();
    void openMap(source, typeof source === 'string');
  };
  addEventListener(
    'dragover',
    (event) => {
      event.preventDefault();
    },
    { signal },
  );
  addEventListener(
    'drop',
    (event) => {
      take(event, event.dataTransfer);
    },
    { signal },
  );
  addEventListener(
    'paste',
    (event) => {
      take(event, event.clipboardData);
    },
    { signal },
  );
  return () => {
    listening.abort();
  };
}

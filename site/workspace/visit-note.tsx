import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { Button } from '../ui/button.js';
import type { Workspace } from './workspace.js';

/** While a link's map is shown, says where the reader's own has gone. */
export function VisitNote({ workspace }: { workspace: Workspace }): VNode | null {
  if (!workspace.isVisiting) return null;
  return (
    <div class="visit-note">
      <p>
        {say(
          'This map is from a link, and edits to it last only in this tab. Yours is safe.',
          '这张地图来自链接，对它的修改只保留在当前标签页里，你自己的地图不受影响。',
        )}
      </p>
      <div class="buttons">
        <Button
          label={say('Back to mine', '回到我的地图')}
          onClick={() => {
            workspace.returnToOwn();
          }}
        />
        <Button
          label={say('Replace mine', '用它替换我的')}
          onClick={() => {
            workspace.keepLinked();
          }}
        />
      </div>
    </div>
  );
}

import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { address } from '../app/address.js';
import { say } from '../app/language.js';
import type { Controls } from '../board/controls.js';
import { isTouchOnly } from '../board/device.js';
import { UndoButtons, ZoomButtons } from '../board/map-buttons.js';
import type { Tool } from '../model/tools.js';
import { Button } from '../ui/button.js';
import { Choice, type Options } from '../ui/inputs.js';
import { Share } from '../workspace/share.js';
import { PartContext } from './part.js';

interface MapToolsProps {
  controls: Controls;
  /** Beyond looking. */
  tools: Options<Tool>;
}

/** The tools and buttons that change a lesson's map. A finger finds its tools in the editor. */
export function MapTools({ controls, tools }: MapToolsProps): VNode {
  const { workspace, section } = useContext(PartContext);
  const { tool } = controls;
  return (
    <div class="toolbar">
      {!isTouchOnly.value && (
        <Choice<Tool>
          label={say('Tool', '工具')}
          isLabelHidden
          value={tool.value}
          options={[...tools, ['look', say('Look', '查看')]]}
          onChange={(chosen) => (tool.value = chosen)}
        />
      )}
      <UndoButtons history={workspace} />
      <ZoomButtons controls={controls} />
      <div class="buttons">
        <Button
          icon={RotateCcw}
          label={say('Restore the map', '还原地图')}
          onClick={() => {
            workspace.change(workspace.plan.world);
          }}
        />
        {!address.value.isEmbedded && <Share workspace={workspace} section={section} isCompact />}
      </div>
    </div>
  );
}

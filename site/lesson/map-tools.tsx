import { Eraser } from 'lucide-preact';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { address } from '../app/address.js';
import { say } from '../app/language.js';
import type { Controls } from '../board/controls.js';
import { UndoButtons, ZoomButtons } from '../figure/map-buttons.js';
import type { Tool } from '../model/tools.js';
import { BLOCKED } from '../model/world.js';
import { Button } from '../ui/button.js';
import { Choice, type Options } from '../ui/inputs.js';
import { Share } from '../workspace/share.js';
import { PartContext } from './part.js';

interface MapToolsProps {
  controls: Controls;
  extraTools: Options<Tool>;
}

/** The tools and buttons that change a lesson's map. */
export function MapTools({ controls, extraTools }: MapToolsProps): VNode {
  const { workspace, section } = useContext(PartContext);
  const { tool } = controls;
  return (
    <div class="toolbar">
      <Choice<Tool>
        label={say('Tool', '工具')}
        isLabelHidden
        value={tool.value}
        options={[[BLOCKED, say('Wall', '墙')], ...extraTools, ['look', say('Look', '查看')]]}
        onChange={(chosen) => (tool.value = chosen)}
      />
      <UndoButtons history={workspace} />
      <ZoomButtons controls={controls} />
      <div class="buttons">
        <Button
          icon={Eraser}
          label={say('Restore the map', '还原地图')}
          isCompact
          onClick={() => {
            workspace.change(workspace.plan.world);
          }}
        />
        {!address.value.isEmbedded && <Share workspace={workspace} section={section} isCompact />}
      </div>
    </div>
  );
}

import type { Point } from 'floodpath';
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { address } from '../app/address.js';
import { say } from '../app/language.js';
import { Board } from '../board/board.js';
import { Controls } from '../board/controls.js';
import { EditButton } from '../board/editor.js';
import { Explanation } from '../board/explanation.js';
import type { Layer, Scene } from '../board/scene.js';
import { Announcer } from '../ui/announcer.js';
import { pointingHint } from '../figure/explain.js';
import { Legend } from '../figure/legend.js';
import { Player } from '../figure/player.js';
import { type Readout, Readouts, spoken } from '../board/readouts.js';
import type { Timeline } from '../figure/timeline.js';
import type { Tool } from '../model/tools.js';
import { BLOCKED } from '../model/world.js';
import type { Moment } from '../program/program-run.js';
import { Stepper } from '../program/stepper.js';
import type { Options } from '../ui/inputs.js';
import { MapTools } from './map-tools.js';
import { PartContext } from './part.js';

interface FigureProps<Variables> {
  scene: Scene;
  timeline: Timeline;
  /** Where the program that moves the figure stands. Its listing is shown beside the figure. */
  moment?: Moment<Variables>;
  readouts: readonly Readout[];
  explain: (point: Point) => string;
  /** Stands in for the explanation while no cell is pointed at. */
  hint?: string;
  /** A drawing that follows the cell pointed at, if there is one. */
  layerAt?: (point: Point | null) => Layer;
  /** Beside the map: a stack or a queue. */
  aside?: ComponentChildren;
  /** Beyond drawing walls and looking. */
  extraTools?: Options<Tool>;
  /** The controls that the lesson has added so far. */
  children?: ComponentChildren;
}

/** A lesson's map, with all that plays, reads and edits it. */
export function Figure<Variables>(props: FigureProps<Variables>): VNode {
  const { scene, timeline, moment, readouts, explain, aside, extraTools = [], children } = props;
  const { hint = pointingHint(), layerAt } = props;
  const { workspace, title } = useContext(PartContext);
  const controls = useMemo(() => new Controls(workspace, BLOCKED), [workspace]);
  const { cursor } = controls;
  const explanation = cursor && explain(cursor);
  const drawn = layerAt ? { ...scene, layers: [...(scene.layers ?? []), layerAt(cursor)] } : scene;
  const tools: Options<Tool> = [[BLOCKED, say('Wall', '墙')], ...extraTools];
  return (
    <>
      <div class="figure">
        <div class="stage">
          <div class={aside ? 'scene with-aside' : 'scene'}>
            <Board
              label={say(`Map: ${title}`, `地图：${title}`)}
              scene={drawn}
              controls={controls}
            />
            {aside}
          </div>
          <div class="caption">
            <Explanation controls={controls} text={explanation ?? hint} />
            <EditButton
              scene={drawn}
              controls={controls}
              tools={tools}
              readouts={readouts}
              explanation={explanation}
            />
          </div>
          <Readouts readouts={readouts} />
          <Player timeline={timeline} recordings={timeline.recordings} />
        </div>
        <div class="settings">
          {children && <div class="added">{children}</div>}
          <MapTools controls={controls} tools={tools} />
          <Legend scene={scene} />
        </div>
        <Announcer text={`${explanation ?? ''} ${spoken(readouts)}`} />
      </div>
      {moment && !address.value.isEmbedded && <Stepper moment={moment} timeline={timeline} />}
    </>
  );
}

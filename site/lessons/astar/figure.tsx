import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../app/language.js';
import type { Layer } from '../../board/scene.js';
import { NOT_YET, type Readout, settledAndWaiting } from '../../board/readouts.js';
import { type Timeline, useTimeline } from '../../figure/timeline.js';
import { Figure } from '../../lesson-kit/figure.js';
import { MUD } from '../flood/study.js';
import { goalOf, startOf } from '../reference.js';
import './astar.css';
import { ShownChoice } from './controls.js';
import type { AStarTrial } from './evidence.js';
import { PLAIN, type Setup } from './setup.js';
import { evidence, workspace } from './study.js';
import { closedIn, stateAt } from './tables.js';
import { SearchView } from './view.js';

interface AStarFigureProps {
  trial: AStarTrial;
  /** How `trial` differs from plain A*. */
  setup?: Partial<Setup>;
  /** `latest` is the cell that was closed last; before any was, the start. */
  readouts: (view: SearchView, latest: number) => Readout[];
  layers?: (view: SearchView, latest: number) => Layer[];
  controls?: (timeline: Timeline) => ComponentChildren;
}

/** A readout of something that is known only once the search is over. */
export function atTheEnd({ frame }: SearchView, readout: Readout): Readout {
  return frame.isOver ? readout : { ...readout, value: NOT_YET };
}

export function pathCost(view: SearchView): Readout {
  const value = view.frame.numberOf(goalOf(view.findings.world));
  return atTheEnd(view, { id: 'cost', label: say('Cost of the path', '路径代价'), value });
}

export function leastCost(view: SearchView): Readout {
  const value = view.findings.dijkstra.cost;
  return atTheEnd(view, { id: 'least', label: say('Least cost', '最小代价'), value });
}

export function AStarFigure(props: AStarFigureProps): VNode {
  const { trial, readouts, layers, controls } = props;
  const setup = { ...PLAIN, ...props.setup };
  const findings = evidence.value[setup.moves];
  const { world } = findings;
  const timeline = useTimeline([trial.run], 60);
  const moment = trial.run.at(timeline.time, timeline.lines);
  const view = new SearchView(findings, stateAt(world, moment), setup);
  const latest = closedIn(world, moment.printed).at(-1) ?? startOf(world);
  return (
    <Figure
      timeline={timeline}
      moment={moment}
      scene={view.scene(workspace.settings.value.shown, layers?.(view, latest))}
      readouts={[...settledAndWaiting(view.frame), ...readouts(view, latest)]}
      explain={(point) => view.explain(point)}
      extraTools={[[MUD, say('Mud', '泥')]]}
    >
      <div class="astar-controls">
        {controls?.(timeline)}
        <ShownChoice />
      </div>
    </Figure>
  );
}

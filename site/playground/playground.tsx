import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useRef } from 'preact/hooks';
import { address } from '../app/address.js';
import { say } from '../app/language.js';
import { WHOLE_MAP } from '../board/camera.js';
import { Announcer } from '../ui/announcer.js';
import { Legend } from '../figure/legend.js';
import { Player } from '../figure/player.js';
import { spoken } from '../board/readouts.js';
import { useTimeline } from '../figure/timeline.js';
import { Frame } from '../model/frame.js';
import { useAnswer, useMeshAnswer } from './answer.js';
import { FilePanel } from './file-panel.js';
import { chores } from './files.js';
import { Lane, type LanePlan, explanationOf, readoutsOf } from './lane.js';
import { MapPanel } from './map-panel.js';
import { MeshReport, meshLayers, meshReadouts } from './mesh-report.js';
import { algorithmName } from './names.js';
import { SearchPanel } from './search-panel.js';
import { algorithmsOf, questionOf, settingsFor, wantsMesh } from './settings.js';
import { Toolbar } from './toolbar.js';
import { controls, workspace } from './workspace.js';
import { WorldPanel } from './world-panel.js';

export function Playground(): VNode {
  const world = workspace.world.value;
  const settings = settingsFor(world, workspace.settings.value);
  const { answer, isCurrent } = useAnswer(world, questionOf(settings));
  const mesh = useMeshAnswer(world, settings);
  const recordings = answer?.searches.filter((search) => typeof search !== 'string') ?? [];
  const timeline = useTimeline(recordings, 250);
  // The step, the zoom and the floor that suited one map mean nothing on the next.
  useLayoutEffect(() => {
    timeline.seek(Infinity);
    controls.showFloor(null);
    controls.camera.value = WHOLE_MAP;
  }, [workspace.arrivals.value]);

  const lanes = algorithmsOf(settings).map((algorithm, index): LanePlan => {
    const search = answer?.searches.at(index);
    const frame = typeof search === 'object' ? new Frame(search, timeline.time) : null;
    const { isHeatMap, showsParents, showsNumbers, showsSmoothed, unitSize } = settings;
    const union = frame?.isOver ? answer?.ties?.union : undefined;
    return {
      algorithm,
      settings,
      scene: {
        world,
        frame,
        isHeatMap,
        showsParents,
        hidesNumbers: !showsNumbers,
        union,
        smoothed: showsSmoothed && frame?.isOver ? frame.recording.smoothed : undefined,
        unitSize,
        layers: meshLayers(mesh.answer, settings),
      },
      refusal: typeof search === 'string' ? search : null,
      routeCount: answer?.ties?.count ?? null,
    };
  });
  // A function that stays the same spares the panel being drawn at every step.
  const firstScene = useRef(lanes[0].scene);
  firstScene.current = lanes[0].scene;
  const sceneNow = useCallback(() => firstScene.current, []);
  const summaries = lanes.map(
    (lane) => `${algorithmName(lane.algorithm)}: ${spoken(readoutsOf(lane))}`,
  );
  const lengths = meshReadouts(mesh.answer, settings, lanes);

  return (
    <div class="playground" data-busy={!isCurrent || !mesh.isCurrent || chores.isSlow.value}>
      <h1 class="for-readers">{say('Playground', '演练场')}</h1>
      <div class="arena">
        <Toolbar lane={lanes[0]} />
        <div class="lanes">
          {lanes.map((lane, index) => (
            <Lane key={index} plan={lane} />
          ))}
        </div>
        {wantsMesh(settings) && (
          <MeshReport answer={mesh.answer} readouts={lengths} settings={settings} />
        )}
        <Player timeline={timeline} recordings={timeline.recordings} />
        <Legend scene={lanes[0].scene} />
      </div>
      {!address.value.isEmbedded && (
        <div class="panels">
          <SearchPanel />
          <WorldPanel />
          <MapPanel />
          <FilePanel sceneNow={sceneNow} />
        </div>
      )}
      <p class="working" role="status">
        {chores.isSlow.value && say('Working…', '正在处理…')}
      </p>
      <Announcer text={[explanationOf(lanes[0]) ?? '', ...summaries, spoken(lengths)].join(' ')} />
    </div>
  );
}

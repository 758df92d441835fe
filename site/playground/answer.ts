import { useSignal } from '@preact/signals';
import type { Remote } from 'comlink';
import { useEffect } from 'preact/hooks';
import { say } from '../app/language.js';
import { complain } from '../app/notice.js';
import { type World, isSameShape } from '../model/world.js';
import { Background } from './background.js';
import type { MeshAnswer } from './mesh-job.js';
import { type Question, type Settings, wantsMesh } from './settings.js';
import type { Answer, Jobs } from './worker.js';

const solver = new Background();
/** A worker of its own, so that a slow mesh never holds up the search of the grid. */
const mesher = new Background();

interface Latest<Result> {
  answer: Result | null;
  isCurrent: boolean;
}

export function useAnswer(world: World, question: Question): Latest<Answer> {
  return useLatest(solver, world, question, (jobs) => jobs.solve(world, question));
}

export function useMeshAnswer(world: World, settings: Settings): Latest<MeshAnswer> {
  const question = { showsMesh: settings.showsMesh, showsAnyAngle: settings.showsAnyAngle };
  const job = (jobs: Remote<Jobs>): Promise<MeshAnswer> => jobs.mesh(world, question);
  return useLatest(mesher, world, question, wantsMesh(settings) ? job : null);
}

/**
 * A worker's answer about a world. While a quick job is redone the last answer stands, so that
 * painting does not flicker; while a slow one is, there is none.
 */
function useLatest<Result>(
  background: Background,
  world: World,
  question: object,
  job: ((jobs: Remote<Jobs>) => Promise<Result>) | null,
): Latest<Result> {
  const asked = JSON.stringify(question);
  const latest = useSignal<{ answer: Result | null; world: World; asked: string } | null>(null);
  useEffect(() => {
    if (job === null) {
      latest.value = null;
      return;
    }
    void background
      .run(job)
      .catch((error: unknown) => {
        complain(() => say('The search failed.', '搜索失败。'), error);
        return null;
      })
      .then((answer) => (latest.value = { answer, world, asked }));
  }, [world, asked]);

  if (job === null) return { answer: null, isCurrent: true };
  const last = latest.value;
  const isCurrent = last?.world === world && last.asked === asked;
  const isUsable =
    last && (isCurrent || (isSameShape(last.world, world) && !background.isSlow.value));
  return { answer: isUsable ? last.answer : null, isCurrent };
}

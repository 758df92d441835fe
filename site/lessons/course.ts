import type { LessonPlan } from '../lesson-kit/lesson.js';
import { astarLesson } from './astar/lesson.js';
import { floodLesson } from './flood/lesson.js';
import { flowLesson } from './flow/lesson.js';
import { jpsLesson } from './jps/lesson.js';
import { mazeLesson } from './maze/lesson.js';
import { navmeshLesson } from './navmesh/lesson.js';

/** The lessons, in order. The menu, the front page and the addresses all follow this list. */
export const COURSE: readonly LessonPlan[] = [
  mazeLesson,
  floodLesson,
  astarLesson,
  jpsLesson,
  flowLesson,
  navmeshLesson,
];

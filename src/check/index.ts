export { checkAnswer } from './check-answer.js';
export { readMaze } from './read-maze.js';
export type {
  AnswerReading,
  CheckOptions,
  Finding,
  Judgement,
  Mistake,
  SearchName,
  UnclearAnswer,
  UnreadableAnswer,
  Verdict,
} from './types.js';

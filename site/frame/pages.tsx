import type { VNode } from 'preact';
import { CheckPage } from '../check/check-page.js';
import { Glossary } from '../glossary/glossary.js';
import { Home } from '../home/home.js';
import { Library } from '../home/library.js';
import { LabPage } from '../lab/lab-page.js';
import { Lesson } from '../lesson-kit/lesson.js';
import { COURSE } from '../lessons/course.js';
import { Playground } from '../playground/playground.js';
import { workspace } from '../playground/workspace.js';
import type { Workspace } from '../workspace/workspace.js';
import { say } from '../app/language.js';

export interface Page {
  path: string;
  title: () => string;
  /** Its number in the course. */
  lesson?: number;
  workspace?: Workspace;
  content: () => VNode;
}

const HOME: Page = {
  path: '',
  title: () => say('Learn pathfinding', '学习寻路'),
  content: () => <Home />,
};

export const MENU: readonly Page[] = [
  ...COURSE.map((plan, index): Page => ({
    path: plan.workspace.plan.page,
    title: plan.title,
    lesson: index + 1,
    workspace: plan.workspace,
    content: (): VNode => {
      const { path, title } = MENU[index + 1];
      return <Lesson key={index} plan={plan} number={index + 1} next={{ path, title: title() }} />;
    },
  })),
  {
    path: 'playground',
    title: () => say('Playground', '演练场'),
    workspace,
    content: () => <Playground />,
  },
  { path: 'check', title: () => say('Checker', '查错'), content: () => <CheckPage /> },
  { path: 'lab', title: () => say('Lab sheets', '实验单'), content: () => <LabPage /> },
  { path: 'glossary', title: () => say('Glossary', '术语表'), content: () => <Glossary /> },
];

const LIBRARY: Page = {
  path: 'library',
  title: () => say('The library', 'floodpath 库'),
  content: () => <Library />,
};

const MISSING: Page = {
  path: 'missing',
  title: () => say('No such page', '没有这个页面'),
  content: () => (
    <div class="missing">
      <h1>{MISSING.title()}</h1>
      <a href="#/">{say('Go to the front page', '回到首页')}</a>
    </div>
  ),
};

export function pageAt(path: string): Page {
  return [HOME, ...MENU, LIBRARY].find((page) => page.path === path) ?? MISSING;
}

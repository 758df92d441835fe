import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { address, goToPart } from '../app/address.js';
import { say } from '../app/language.js';
import { type FilledProgram, Takeaway } from '../program/takeaway.js';
import type { Workspace } from '../workspace/workspace.js';
import type { CheckResult } from './check.js';
import { Checks } from './checks.js';
import { editingHint } from './editing-hint.js';
import type { ExercisePlan } from './exercise.js';
import { Exercises } from './exercises.js';
import { Part, PartFigure, type PartPlan, placesOf } from './part.js';
import { type SummaryPlan, Summary } from './summary.js';

export interface LessonPlan {
  workspace: Workspace;
  title: () => string;
  /** One sentence, for the front page. */
  blurb: () => string;
  lead: () => ComponentChildren;
  /** What the reader will be able to do afterwards. */
  aims: () => string[];
  parts: readonly PartPlan[];
  /** The programs to take away, with the reader's map in them and none of their faults switched on. */
  programs: () => FilledProgram[];
  exercises: readonly ExercisePlan[];
  summary: () => SummaryPlan;
  /** Follows the summary. */
  Ending?: FunctionComponent;
  checks: () => CheckResult[];
  simplifications: () => string[];
  credits: readonly { work: string; why: () => string }[];
}

interface LessonProps {
  plan: LessonPlan;
  number: number;
  next: { path: string; title: string };
}

export function Lesson({ plan, number, next }: LessonProps): VNode {
  const { workspace } = plan;
  const places = placesOf(plan.parts, workspace);
  const { section, isEmbedded } = address.value;

  if (isEmbedded) {
    const place = places.find((each) => each.section === section) ?? places[0];
    return (
      <>
        <h1 class="for-readers">{place.plan.title()}</h1>
        <PartFigure key={place.section} {...place} />
      </>
    );
  }
  const linkTo = (target: string, title: string): VNode => (
    <a
      href={`#/${workspace.plan.page}/${target}`}
      onClick={(event) => {
        event.preventDefault();
        goToPart(target);
      }}
    >
      {title}
    </a>
  );
  return (
    <article class="lesson">
      <header class="lesson-head">
        <p class="eyebrow">{say(`Lesson ${number}`, `第 ${number} 课`)}</p>
        <h1>{plan.title()}</h1>
        <Lead plan={plan} />
        <ol class="contents">
          {places.map((place) => (
            <li key={place.section}>{linkTo(place.section, place.plan.title())}</li>
          ))}
          <li class="unnumbered">{linkTo('programs', programsTitle())}</li>
          <li class="unnumbered">{linkTo('summary', say('Summary', '小结'))}</li>
        </ol>
      </header>
      {places.map((place) => (
        <Part key={place.section} {...place} />
      ))}
      <Programs plan={plan} />
      <Exercises plans={plan.exercises} workspace={workspace} />
      <Summary plan={plan.summary} />
      {plan.Ending && <plan.Ending />}
      <div class="lesson-foot">
        <LiveChecks plan={plan} />
        <Notes plan={plan} />
      </div>
      <a class="next" href={`#/${next.path}`}>
        {say('Next: ', '接下来：')}
        {next.title} →
      </a>
    </article>
  );
}

function programsTitle(): string {
  return say('Run it yourself', '自己动手运行');
}

// These three read the map, and stand apart so that an edit does not draw the whole lesson again.
function Lead({ plan }: { plan: LessonPlan }): VNode {
  return (
    <>
      <div class="prose lead">{plan.lead()}</div>
      <section class="aims" aria-labelledby="aims-title">
        <h2 id="aims-title">{say('After this lesson you can', '学完本课，你能够')}</h2>
        <ul>
          {plan.aims().map((aim) => (
            <li key={aim}>{aim}</li>
          ))}
        </ul>
      </section>
      <p class="hint">{editingHint()}</p>
    </>
  );
}

function Programs({ plan }: { plan: LessonPlan }): VNode {
  return (
    <section class="programs" id="part-programs" aria-labelledby="title-programs">
      <h2 id="title-programs" tabIndex={-1}>
        {programsTitle()}
      </h2>
      <p class="prose">
        {say(
          'Here is the whole of the code that you stepped through, with your map in it. It needs nothing else, and runs as it stands. Then put it away and write your own.',
          '下面是你刚才单步运行过的完整程序，里面已经填好你现在的地图，不依赖其他文件，可以直接运行。读懂之后，合上它，自己写一遍。',
        )}
      </p>
      <div class="program-cards">
        {plan.programs().map((filled) => (
          <Takeaway key={filled.program.name} program={filled.program} inputs={filled.inputs} />
        ))}
      </div>
    </section>
  );
}

function LiveChecks({ plan }: { plan: LessonPlan }): VNode {
  return <Checks results={plan.checks()} />;
}

function Notes({ plan }: { plan: LessonPlan }): VNode {
  return (
    <section class="notes" aria-labelledby="notes-title">
      <h2 id="notes-title">{say('What this lesson simplifies', '本课做了哪些简化')}</h2>
      <ul>
        {plan.simplifications().map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <h2>{say('Where the ideas come from', '这些想法的出处')}</h2>
      <ul>
        {plan.credits.map(({ work, why }) => (
          <li key={work}>
            <cite lang="en">{work}</cite> {why()}
          </li>
        ))}
      </ul>
    </section>
  );
}

import { type ComponentChildren, type FunctionComponent, type VNode, createContext } from 'preact';
import { say } from '../app/language.js';
import type { Workspace } from '../workspace/workspace.js';
import { Ledger, type LedgerRow } from './ledger.js';

/** One idea and one control. Texts are functions, because they follow the language and the map. */
export interface PartPlan {
  /**
   * Links to a part live in other people's pages, so the numbers in them never change. A part that
   * is put in between has a word for its address, and the others count on without it.
   */
  word?: string;
  title: () => string;
  Figure: FunctionComponent;
  text: () => ComponentChildren;
  ledger: () => LedgerRow[];
  closing: () => { toTry: string; toWatch: string; itShows: string };
}

export interface PartPlace {
  plan: PartPlan;
  workspace: Workspace;
  /** Its place on the page, from 1. */
  number: number;
  /** What follows the lesson in its address. */
  section: string;
}

export function placesOf(parts: readonly PartPlan[], workspace: Workspace): PartPlace[] {
  const numbered = parts.filter(({ word }) => word === undefined);
  return parts.map((plan, index) => {
    const section = plan.word ?? String(numbered.indexOf(plan) + 1);
    return { plan, workspace, number: index + 1, section };
  });
}

export const PartContext = createContext(undefined as unknown as PartPlace & { title: string });

export function PartFigure(place: PartPlace): VNode {
  const { plan } = place;
  return (
    <PartContext.Provider value={{ ...place, title: plan.title() }}>
      <plan.Figure />
    </PartContext.Provider>
  );
}

export function Part(place: PartPlace): VNode {
  const { plan, number, section } = place;
  return (
    <section class="part" id={`part-${section}`} aria-labelledby={`title-${section}`}>
      <h2 id={`title-${section}`} tabIndex={-1}>
        <span class="part-number">{number}</span> {plan.title()}
      </h2>
      <PartText plan={plan} />
      <PartFigure {...place} />
      <PartEnd plan={plan} />
    </section>
  );
}

function PartText({ plan }: { plan: PartPlan }): VNode {
  return <div class="prose">{plan.text()}</div>;
}

function PartEnd({ plan }: { plan: PartPlan }): VNode {
  const { toTry, toWatch, itShows } = plan.closing();
  return (
    <div class="part-end">
      <dl class="closing">
        <dt>{say('Try', '试一试')}</dt>
        <dd>{toTry}</dd>
        <dt>{say('Watch', '看一看')}</dt>
        <dd>{toWatch}</dd>
        <dt>{say('It shows', '这说明')}</dt>
        <dd>{itShows}</dd>
      </dl>
      <Ledger rows={plan.ledger()} />
    </div>
  );
}

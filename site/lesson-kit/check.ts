export interface Check<Evidence> {
  id: string;
  claim: () => string;
  /** Null when the claim is about a route and there is none. */
  holds: (evidence: Evidence) => boolean | null;
}

export interface CheckResult {
  id: string;
  claim: string;
  verdict: 'pass' | 'fail' | 'n/a';
}

export function runChecks<Evidence>(
  checks: readonly Check<Evidence>[],
  evidence: Evidence,
): CheckResult[] {
  return checks.map(({ id, claim, holds }) => {
    const outcome = holds(evidence);
    return { id, claim: claim(), verdict: outcome === null ? 'n/a' : outcome ? 'pass' : 'fail' };
  });
}

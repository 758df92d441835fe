import type { Term } from '../../glossary/term.js';

export const FLOW_TERMS: readonly Term[] = [];

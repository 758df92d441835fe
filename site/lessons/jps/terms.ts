import type { Term } from '../../glossary/term.js';

export const JPS_TERMS: readonly Term[] = [];

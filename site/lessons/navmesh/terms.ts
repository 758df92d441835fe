import type { Term } from '../../glossary/term.js';

export const NAVMESH_TERMS: readonly Term[] = [];

import { parseJson } from '../levels/json.js';
import { findNamed, listNames } from '../levels/names.js';
import { checkShape } from '../levels/shape.js';
import type { Source } from '../source.js';
import { counted, quote } from '../wording.js';
import { type Definitions, type RawLevel, levelSchema, projectSchema } from './schema.js';

export interface ListedLevel extends RawLevel {
  /** Its identifier, after its world's if another world has a level of that name. */
  name: string;
  world?: string;
}

export interface Project {
  version?: string;
  definitions: Definitions;
  levels: ListedLevel[];
}

/** Reads a project, or a level's own file as a project of one level. */
export function parseProject(source: Source): Project {
  const document = parseJson(source);
  const {
    jsonVersion,
    defs = {},
    levels,
    worlds,
  } = checkShape(source, 'the project', projectSchema, document);
  const all: Omit<ListedLevel, 'name'>[] =
    levels || worlds
      ? [
          ...(levels ?? []),
          ...(worlds ?? []).flatMap((world) =>
            world.levels.map((level) => ({ ...level, world: world.identifier })),
          ),
        ]
      : [checkShape(source, 'the level', levelSchema, document)];
  const uses = new Map<string, number>();
  for (const { identifier } of all) uses.set(identifier, (uses.get(identifier) ?? 0) + 1);
  return {
    version: jsonVersion,
    definitions: defs,
    levels: all.map((level) => ({
      ...level,
      name: uses.get(level.identifier) === 1 ? level.identifier : fullName(level),
    })),
  };
}

export function pickLevel(source: Source, { levels }: Project, wanted?: string): ListedLevel {
  if (levels.length === 0) throw source.error('the project has no levels');
  const found =
    wanted === undefined
      ? levels
      : findNamed(levels, wanted, (level) => [level.identifier, fullName(level)]);
  if (found.length === 1) return found[0];
  if (found.length === 0) {
    throw source.error(
      `there is no level ${quote(wanted ?? '')}; \`level\` takes ${listNames(levels)}`,
    );
  }
  const named = wanted === undefined ? '' : ` named ${quote(wanted)}`;
  const problem = `the project has ${counted(found.length, 'level')}${named}`;
  if (found.every(({ name }) => name === found[0].name))
    throw source.error(`${problem}; give each its own name`);
  const choices = found.map(({ name }) => ({
    label: `level ${quote(name)}`,
    options: { level: name },
  }));
  throw source.ask({
    kind: 'several-maps',
    facts: { count: found.length },
    message: problem,
    choices,
  });
}

function fullName({ world, identifier }: Omit<ListedLevel, 'name'>): string {
  return world === undefined ? identifier : `${world}/${identifier}`;
}

// The parts of LDtk's JSON that matter here.
import * as z from 'zod/mini';
import { list, positive, side } from '../levels/shape.js';

const number = z.optional(z.number());
const pair = z.tuple([z.number(), z.number()]);

export const levelSchema = z.object({
  identifier: z.string(),
  layerInstances: z.nullish(list),
  externalRelPath: z.nullish(z.string()),
});
export type RawLevel = z.output<typeof levelSchema>;

const definitionsSchema = z.object({
  layers: z.optional(
    z.array(
      z.object({
        uid: z.number(),
        intGridValues: z.optional(
          z.array(
            z.object({
              value: number,
              identifier: z.nullish(z.string()),
              groupUid: z.nullish(z.number()),
            }),
          ),
        ),
        intGridValuesGroups: z.nullish(
          z.array(z.object({ uid: z.number(), identifier: z.nullish(z.string()) })),
        ),
      }),
    ),
  ),
  entities: z.optional(
    z.array(
      z.object({
        identifier: z.string(),
        width: number,
        height: number,
        pivotX: number,
        pivotY: number,
      }),
    ),
  ),
});
export type Definitions = z.output<typeof definitionsSchema>;

export const projectSchema = z.object({
  jsonVersion: z.optional(z.string()),
  defs: z.optional(definitionsSchema),
  levels: z.optional(z.array(levelSchema)),
  worlds: z.nullish(z.array(z.object({ identifier: z.string(), levels: z.array(levelSchema) }))),
});

export const layerSchema = z.object({
  __identifier: z.string(),
  __type: z.string(),
  __cWid: side,
  __cHei: side,
  __gridSize: positive,
  __pxTotalOffsetX: number,
  __pxTotalOffsetY: number,
  pxOffsetX: number,
  pxOffsetY: number,
  layerDefUid: number,
  visible: z.optional(z.boolean()),
  intGridCsv: z.optional(list),
  intGrid: z.nullish(list),
  entityInstances: z.optional(list),
});
export type RawLayer = z.output<typeof layerSchema>;

export const sparseCellSchema = z.object({ coordId: z.uint32(), v: z.int() });

export const entitySchema = z.object({
  __identifier: z.string(),
  __tags: z.optional(z.array(z.string())),
  px: pair,
  __pivot: z.optional(pair),
  width: number,
  height: number,
});

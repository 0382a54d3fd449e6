import { z } from 'zod';
import type { AnyMethodology, Method, MethodologyOf } from '../../dataset/methods.ts';
import { methodologyKey } from '../../dataset/schema/methodology.ts';
import { scoreBoards } from '../../scoring/boards.ts';
import { groupOf, roundScore } from '../../scoring/standing.ts';
import { unroundedField } from '../../scoring/unrounded.ts';
import { forDisplay, roundFields } from '../../stats/round-once.ts';
import { settle } from '../../stats/round.ts';
import type { Catalogue } from './catalogue.ts';

const definitionSchema = z
  .custom<AnyMethodology>()
  .describe('A methodology file, with its defaults filled in.');

const moveSchema = z.object({
  job: z.string(),
  job_name: z.string(),
  tool: z.string(),
  tool_name: z.string(),
  from: z.number().nullable(),
  to: z.number().nullable(),
  ...unroundedField,
});

/** Unlike the others, this record is made once. Its moves speak for the day on which it was published. */
export const methodologyRecordSchema = z.object({
  kind: z.literal('methodology'),
  invented: z.boolean(),
  methodology: z.string().describe('<id>-<version>'),
  definition: definitionSchema,
  previous: definitionSchema.nullable(),
  moves: z.array(moveSchema).describe('Scores that the same evidence moves by more than material_points.'),
});

export type AnyMethodologyRecord = z.output<typeof methodologyRecordSchema>;

export type MethodologyRecord<M extends Method = 'lab'> = Omit<
  AnyMethodologyRecord,
  'definition' | 'previous'
> & {
  definition: MethodologyOf<M>;
  previous: MethodologyOf<M> | null;
};

export function methodologyRecord(
  definition: AnyMethodology,
  catalogue: Catalogue,
  withMoves = true,
): AnyMethodologyRecord {
  const earlier = catalogue.versions.filter(
    ({ id, effective }) => id === definition.id && effective < definition.effective,
  );
  return {
    kind: 'methodology',
    invented: catalogue.config.invented,
    methodology: methodologyKey(definition),
    definition,
    previous: earlier.at(-1) ?? null,
    moves: earlier.length === 0 || !withMoves ? [] : movesOf(earlier, definition, catalogue),
  };
}

function movesOf(
  earlier: AnyMethodology[],
  definition: AnyMethodology,
  { store, asOf, tools }: Catalogue,
): AnyMethodologyRecord['moves'] {
  const material = definition.method === 'lab' ? definition.thresholds.material_points : 0;
  const before = new Map(scoreBoards(earlier, store, asOf).map(({ job, standings }) => [job, standings]));
  return scoreBoards([...earlier, definition], store, asOf).flatMap(({ job, name, standings }) =>
    standings.flatMap((standing) => {
      const { tool, score: to } = standing;
      const was = before.get(job)?.find((old) => old.tool === tool && groupOf(old) === groupOf(standing));
      if (was === undefined || was.score === to) return [];
      const from = was.score;
      const isMaterial = from === null || to === null || settle(Math.abs(to - from)) > material;
      if (!isMaterial) return [];
      const scores = roundFields(
        { from: forDisplay(was).score, to: forDisplay(standing).score },
        { from: roundScore, to: roundScore },
      );
      return [{ job, job_name: name, tool, tool_name: tools.get(tool)!.name, ...scores }];
    }),
  );
}

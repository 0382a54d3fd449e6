/** Two states side by side, with the questions that finding a cause asks of them. */
import { isDeepStrictEqual } from 'node:util';
import { group } from 'd3-array';
import { sortedUnique } from '../../../base/collections.ts';
import type { Correction } from '../../dataset/schema/correction.ts';
import type { CauseKind } from '../edition.ts';
import { inputKey } from '../input-keys.ts';
import { keyOf, type ToolRecord } from '../records/record.ts';
import { changedRecords, type State } from '../state.ts';

export interface Cause {
  kind: CauseKind;
  text: string;
}

export interface StateComparison {
  before: State;
  after: State;
  changed: string[];
  newCorrections: Correction[];
  /** A setting that every record carries. */
  siteCauses: Cause[];
  /** A tool's id in the earlier state, which differs if it has been renamed since. */
  formerId: (tool: string) => string;
  toolBefore: (tool: string) => ToolRecord | undefined;
  toolAfter: (tool: string) => ToolRecord | undefined;
  /** Whether one of a tool's inputs differs. */
  toolInputDiffers: (key: (tool: string) => string, tool: string) => boolean;
  differingInputs: string[];
  /** The inputs that differ, of those whose keys are `folder/<name>`. */
  differingIn: (folder: string) => { name: string; isNew: boolean }[];
}

export function compareStates(before: State, after: State): StateComparison {
  const changed = changedRecords(before, after);
  const toolIn = (state: State, id: string): ToolRecord | undefined =>
    state.records.get(keyOf.tool(id))?.read() as ToolRecord | undefined;
  const formerId = (tool: string): string => {
    if (before.records.has(keyOf.tool(tool))) return tool;
    return toolIn(after, tool)?.former_ids.find((id) => before.records.has(keyOf.tool(id))) ?? tool;
  };
  const differingInputs = sortedUnique(
    [...before.inputs.keys(), ...after.inputs.keys()].filter(
      (key) =>
        before.inputs.get(key) !== after.inputs.get(key) &&
        (!key.startsWith(inputKey.optional('')) || (before.inputs.has(key) && after.inputs.has(key))),
    ),
  );
  const differing = group(differingInputs, (key) => key.slice(0, Math.max(0, key.lastIndexOf('/'))));
  const known = new Set(before.corrections.map(({ id }) => id));
  return {
    before,
    after,
    changed,
    newCorrections: after.corrections.filter(({ id }) => !known.has(id)),
    siteCauses:
      before.date !== null && before.inputs.get(inputKey.site) !== after.inputs.get(inputKey.site)
        ? [{ kind: 'details', text: 'the mark of invented data changed' }]
        : [],
    formerId,
    toolBefore: (tool) => toolIn(before, formerId(tool)),
    toolAfter: (tool) => toolIn(after, tool),
    toolInputDiffers: (key, tool) => before.inputs.get(key(formerId(tool))) !== after.inputs.get(key(tool)),
    differingInputs,
    differingIn: (folder) =>
      (differing.get(folder) ?? []).map((key) => ({
        name: key.slice(key.lastIndexOf('/') + 1),
        isNew: !before.inputs.has(key),
      })),
  };
}

/** Fields that the older value lacks were added to the format since, and are no difference. */
export function differ<T extends object>(older: T, newer: T, fields: readonly (keyof T)[]): boolean {
  return fields.some((field) => field in older && !isDeepStrictEqual(older[field], newer[field]));
}

export function correctionCause({ date, reason }: Correction): Cause {
  return { kind: 'correction', text: `correction of ${date} (${reason.trim().replace(/\.$/, '')})` };
}

export const ENGINE: Cause = { kind: 'engine', text: 'the same inputs now give another result' };

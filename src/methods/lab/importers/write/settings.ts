/** Compares settings, and describes those that differ. The others are stored only as a hash. */
import { own, sortedUnique } from '../../../../base/collections.ts';
import { digestOf } from '../../../../base/digest.ts';
import { isRecord } from '../../../../services/files/json.ts';
import type { Digests } from '../../evidence/schema/setup.ts';
import type { Settings } from '../rows.ts';

const CREDENTIAL =
  /(api|access|private|subscription|^)[_-]?keys?$|token$|secret|passw|^auth$|authorization|cookie|headers?$|credential/i;
/** Short, and with nothing of an address or a key in it. */
const PRINTABLE =
  /^(?!.*(:\/\/|[a-z\d]{24}|\b(sk|gsk|hf|xai)[-_][\w-]{16}|\bAIza))[\p{L}\p{N} _.,:/+-]{1,60}$/iu;
const COMMIT = /^[\da-f]{40}$/;
const MOST_IN_A_NAME = 4;

/** One string for each value, with nested ones under dotted names. Unset values and credentials are dropped. */
export function flattened(settings: Settings, prefix = ''): Map<string, string> {
  return new Map(
    Object.entries(settings).flatMap(([name, value]): [string, string][] => {
      // A switch such as add_bos_token is no credential.
      if (value === null || value === undefined || (CREDENTIAL.test(name) && typeof value !== 'boolean'))
        return [];
      if (isRecord(value)) return [...flattened(value, `${prefix}${name}.`)];
      const text = [value].flat().map((item) => (typeof item === 'object' ? digestOf(item) : String(item)));
      return text.join() === '' ? [] : [[prefix + name, text.join()]];
    }),
  );
}

export function digestsOf(values: Map<string, string>): Digests {
  return Object.fromEntries([...values].map(([name, text]) => [name, shortHash(text)]));
}

export function differingNames(a: Digests, b: Digests): string[] {
  return sortedUnique([...Object.keys(a), ...Object.keys(b)]).filter((name) => own(a, name) !== own(b, name));
}

/** `stem` with its values of the settings that differ, as in "alder (effort=low)", and no longer than it must be. */
export function distinctName(
  stem: string,
  differing: readonly string[],
  values: Map<string, string>,
  isTaken: (name: string) => boolean,
): string {
  const nameWith = (names: readonly string[], ...more: string[]): string => {
    const pairs = names.slice(0, MOST_IN_A_NAME).map((name) => `${name}=${printed(name, values.get(name))}`);
    return pairs.length + more.length === 0 ? stem : `${stem} (${[...pairs, ...more].join(', ')})`;
  };
  const names = sortedUnique(differing);
  const stated = names.filter((name) => values.has(name));
  let name = [nameWith(stated), nameWith(names)].find((candidate) => !isTaken(candidate));
  for (let number = 2; name === undefined || isTaken(name); number++) name = nameWith(stated, `#${number}`);
  return name;
}

function printed(name: string, text: string | undefined): string {
  if (text === undefined) return 'default';
  if (/revision$/.test(name) && COMMIT.test(text)) return text.slice(0, 8);
  // Drop the folders in a path, such as an adapter's, since they describe the editor's machine.
  const shortened = text.replace(
    /^(?:[a-z]:|~)?(?:[/\\][^/\\]+)*?[/\\]([^/\\]+)[/\\]([^/\\]+)[/\\]?$/i,
    '$1/$2',
  );
  return PRINTABLE.test(shortened) ? shortened : `#${shortHash(text)}`;
}

function shortHash(text: string): string {
  return digestOf(text).slice(0, 8);
}

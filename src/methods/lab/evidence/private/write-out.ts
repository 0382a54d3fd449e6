import { visit, type Document, type Node } from 'yaml';

/** Replaces each alias to something within `parts` by a copy, so that `parts` can leave the document. */
export function writeOutAliases(document: Document, parts: readonly Node[]): void {
  const leaving = new Set<Node>();
  for (const part of parts) visit(part, { Node: (_, node) => void leaving.add(node) });
  visit(document, {
    Alias(_, alias) {
      const source = alias.resolve(document);
      if (!source || !leaving.has(source)) return undefined;
      const copy = source.clone() as Node;
      visit(copy, { Value: (_, node) => void delete node.anchor });
      return copy;
    },
  });
}

type Child = Node | string | false | null | undefined;

/** Children that are strings become text, so nothing from an output is ever parsed as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children)
    if (child) node.appendChild(typeof child === 'string' ? new Text(child) : child);
  return node;
}

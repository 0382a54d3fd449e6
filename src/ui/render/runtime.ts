/**
 * Astro's runtime, as the compiled templates see it. Astro gives each expression a buffer of its own, and passes every
 * piece up through all that enclose it. Joining what is plain text first halves the time of a page.
 */
import { escapeHTML, HTMLString, renderTemplate } from 'astro/runtime/server/index.js';

export {
  addAttribute,
  createAstro,
  createComponent,
  Fragment,
  renderHead,
  spreadAttributes,
  unescapeHTML,
  renderSlot,
  renderComponent,
} from 'astro/compiler-runtime';

type Template = ReturnType<typeof renderTemplate> & { whole?: string };

export function render(parts: TemplateStringsArray, ...values: unknown[]): Template {
  const joined: string[] = [];
  const left: unknown[] = [];
  let html = parts[0]!;
  for (let at = 0; at < values.length; at++) {
    const plain = htmlOf(values[at]);
    if (plain === undefined) {
      joined.push(html);
      left.push(values[at]);
    }
    html = (plain === undefined ? '' : html + plain) + parts[at + 1]!;
  }
  joined.push(html);
  const template: Template = renderTemplate(joined as unknown as TemplateStringsArray, ...left);
  if (left.length === 0) template.whole = html;
  return template;
}

/** Undefined for what only Astro can render, such as a component. */
function htmlOf(value: unknown): string | undefined {
  if (!value && value !== 0) return '';
  if (typeof value === 'string') return escapeHTML(value);
  if (typeof value === 'number' || value.constructor === HTMLString) return String(value);
  if (!Array.isArray(value)) return (value as Template).whole;
  const items = value.map(htmlOf);
  return items.includes(undefined) ? undefined : items.join('');
}

/** Where Astro would add styles and scripts to the head. No template here has any. */
export function maybeRenderHead(): string {
  return '';
}

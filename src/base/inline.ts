/** Content for inline script and style elements, in the site's pages and in raters' packs. */
import { hash } from 'node:crypto';

/** The source by which a Content-Security-Policy allows exactly this content. */
export function policySource(content: string): string {
  return `'sha256-${hash('sha256', content, 'base64')}'`;
}

/** JSON in which no text can end the element. */
export function inlineJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

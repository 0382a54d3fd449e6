/**
 * These functions are sent to the observed page as text and run there, so none may refer to anything outside
 * itself.
 */
import type { Layout } from '../../evidence/observation.ts';

export function measureLayout(): Layout {
  const hasText = (element: Element): boolean =>
    [...element.childNodes].some(
      (node) => node.nodeType === Node.TEXT_NODE && node.textContent!.trim() !== '',
    );
  const scrollsInside = (element: Element | null): boolean =>
    element !== null &&
    element !== document.body &&
    (/auto|scroll/.test(getComputedStyle(element).overflowX) || scrollsInside(element.parentElement));
  const blocks = [...document.querySelectorAll('body, body *')]
    .filter(
      (element) => hasText(element) || element.matches('input, select, textarea, button, img, svg, canvas'),
    )
    .filter((element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    .slice(0, 400)
    .map((element) => ({
      element,
      box: element.getBoundingClientRect(),
      // A wrapped inline element covers only its lines, and not the box around them.
      lines: [...element.getClientRects()],
      size: hasText(element) ? parseFloat(getComputedStyle(element).fontSize) : null,
    }))
    .filter(({ box }) => box.width > 1 && box.height > 1);

  const covers = (a: DOMRect, b: DOMRect): boolean =>
    Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
      Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) >
    0.3 * Math.min(a.width * a.height, b.width * b.height);
  // Text over a picture is intended, and does not count as an overlap.
  const solid = blocks.filter(({ element }) => !element.matches('img, svg, canvas'));
  const overlapping = solid.filter((one) =>
    solid.some(
      (other) =>
        !one.element.contains(other.element) &&
        !other.element.contains(one.element) &&
        one.lines.some((line) => other.lines.some((otherLine) => covers(line, otherLine))),
    ),
  );
  const width = document.documentElement.clientWidth;
  return {
    blocks: blocks.length,
    overlapping: overlapping.length,
    cut_off: blocks.filter(
      ({ element, box }) => (box.left < -1 || box.right > width + 1) && !scrollsInside(element),
    ).length,
    small_text: blocks.filter(({ size }) => size !== null && size < 12).length,
    text_sizes: new Set(blocks.flatMap(({ size }) => size ?? [])).size,
    styled: document.styleSheets.length > 0 || document.querySelector('[style]') !== null,
  };
}

export interface Control {
  /** Its path from the root, which is also its key in `state`. */
  selector: string;
  /** What to type into it, or null if it is for clicking. */
  typed: string | null;
  focusable: boolean;
}

export interface Survey {
  controls: Control[];
  /** For each element, all that a reader could see change in it. */
  state: Record<string, { look: string; value: string; isCanvas: boolean }>;
}

export function survey(): Survey {
  const TYPED: Record<string, string> = {
    text: '12',
    search: 'a',
    textarea: 'Buy milk',
    number: '12',
    email: 'a@example.com',
    password: 'Secret-12',
    tel: '12',
    url: 'https://example.com',
  };
  const CLICKED =
    'button, summary, canvas, a[href^="#"], [onclick], [role=button], [role=tab], input:is([type=button], [type=submit])';
  const pixels = (canvas: HTMLCanvasElement): string => {
    const copy = Object.assign(document.createElement('canvas'), { width: 96, height: 96 });
    if (canvas.width > 0 && canvas.height > 0) copy.getContext('2d')!.drawImage(canvas, 0, 0, 96, 96);
    return copy.toDataURL();
  };
  const points = (element: Element | null): boolean =>
    element !== null && getComputedStyle(element).cursor === 'pointer';

  const found: Survey = { controls: [], state: {} };
  const queue: [Element, string][] = document.documentElement ? [[document.documentElement, ':root']] : [];
  for (const [element, selector] of queue) {
    const isCanvas = element instanceof HTMLCanvasElement;
    const isVisible = element.checkVisibility();
    const words = [...element.childNodes].map((node) => node.nodeValue ?? '').join('');
    const attributes = [...element.attributes].map(({ name, value }) => `${name}=${value}`);
    const isField = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
    found.state[selector] = {
      look: [
        isVisible,
        element.matches(':target'),
        attributes,
        isVisible && words,
        isCanvas && pixels(element),
      ].join(),
      value: isField ? element.value : '',
      isCanvas,
    };
    const typed = isField && !element.readOnly ? (TYPED[element.type] ?? null) : null;
    // A link to another page cannot be followed here, and a box that is ticked needs no script.
    const looksClickable =
      points(element) && !points(element.parentElement) && !element.matches('a, label, input, select');
    if (
      isVisible &&
      !element.matches(':disabled') &&
      (typed !== null || element.matches(CLICKED) || looksClickable)
    )
      found.controls.push({ selector, typed, focusable: isCanvas || (element as HTMLElement).tabIndex >= 0 });
    for (const [index, child] of [...element.children].entries())
      if (queue.length < 3000) queue.push([child, `${selector}>:nth-child(${index + 1})`]);
  }
  return found;
}

/** Brings an element into view, and gives its middle. */
export function pointAt(selector: string): [x: number, y: number] | null {
  const element = document.querySelector(selector);
  if (!element?.checkVisibility()) return null;
  element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

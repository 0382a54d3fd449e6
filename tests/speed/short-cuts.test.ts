/** Each quick way gives exactly what the plain way does. */
import * as astro from 'astro/runtime/server/index.js';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canonicalJson } from '../../src/base/digest.ts';
import { render } from '../../src/ui/render/runtime.ts';

const SEEDED = { seed: 8, numRuns: 300 };

it('spells JSON as a replacer that sorts keys does', () => {
  const sorting = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const awkward = [
    JSON.parse('{"z":1,"__proto__":{"b":1,"a":2},"10":0,"9":0,"toJSON":"text"}'),
    { when: new Date(0), gone: undefined, list: [undefined, NaN, -0] },
  ];
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(canonicalJson(value)).toBe(`${JSON.stringify(value, sorting, 2)}\n`);
    }),
    { ...SEEDED, examples: awkward.map((value) => [value]) },
  );
});

it("renders a template as Astro's own runtime does", async () => {
  const { piece } = fc.letrec((tie) => ({
    piece: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('', '<b>&"\'', 0, -1.5, NaN, true, false, null, undefined).map((value) => () => value),
      fc.constantFrom('<i>', '').map((html) => () => astro.unescapeHTML(html)),
      fc.array(tie('piece'), { maxLength: 3 }).map((items) => (tag) => items.map((item) => item(tag))),
      tie('piece').map((item) => (tag) => Promise.resolve(item(tag))),
      fc.tuple(tie('piece'), tie('piece')).map(
        ([a, b]) =>
          (tag) =>
            tag`<p>${a(tag)}|${b(tag)}</p>`,
      ),
    ),
  }));
  const htmlOf = async (template) => {
    let html = '';
    await template.render({ write: (chunk) => (html += chunk) });
    return html;
  };
  await fc.assert(
    fc.asyncProperty(piece, async (make) => {
      const plain = astro.renderTemplate;
      expect(await htmlOf(render`[${make(render)}]`)).toBe(await htmlOf(plain`[${make(plain)}]`));
    }),
    SEEDED,
  );
});

import { element } from '../../../../ui/client/dom/element.ts';
import type { Pack, PackCriterion, PackItem, Shown } from '../../rating/pack-format.ts';
import type { Answers } from './answers.ts';

export function itemScreen(
  item: PackItem,
  { tasks }: Pack,
  answers: Answers,
  changed: () => void,
): HTMLElement {
  const { prompt, inputs, criteria } = tasks[item.task]!;
  const asked = criteria.filter(({ name }) => item.criteria.includes(name));
  return element(
    'div',
    { className: 'item' },
    element(
      'div',
      { className: 'work', tabIndex: 0 },
      element('h2', {}, 'Prompt'),
      element('pre', { className: 'prompt', dir: 'auto', tabIndex: 0 }, prompt),
      inputs.length > 0 &&
        element(
          'details',
          {},
          element('summary', {}, 'Input files'),
          ...inputs.map((file) => display(file, 'An input')),
        ),
      element('h2', {}, 'Output'),
      element('div', { id: 'output' }, ...item.output.map((file) => display(file, 'The output to rate'))),
    ),
    element(
      'div',
      { className: 'criteria' },
      ...asked.map((criterion) => scoring(item, criterion, answers, changed)),
    ),
  );
}

function display(shown: Shown, alt: string): HTMLElement {
  if (shown.kind === 'text')
    return element('pre', { dir: 'auto' }, shown.text.trim() ? shown.text : '(It is empty.)');
  if (shown.kind !== 'image') return element(shown.kind, { src: shown.file, controls: true });
  return element('a', { href: shown.file, target: '_blank' }, element('img', { src: shown.file, alt }));
}

function scoring(
  item: PackItem,
  { name, description, anchors }: PackCriterion,
  answers: Answers,
  changed: () => void,
): HTMLElement {
  const answer = answers.of(item, name);
  const rationale = element('textarea', { rows: 2, dir: 'auto', value: answer.rationale });
  const hint = element('span');
  const update = (): void => {
    rationale.required = answers.lacks(item, name) === 'rationale';
    hint.textContent = rationale.required ? `Say why it is a ${answers.of(item, name).score}` : 'Rationale';
    changed();
  };
  rationale.addEventListener('input', () => {
    answers.change(item, name, { rationale: rationale.value });
    update();
  });
  const scores = Array.from({ length: 10 }, (_, index) => {
    const score = index + 1;
    const radio = element('input', {
      type: 'radio',
      name,
      value: String(score),
      checked: answer.score === score,
    });
    radio.addEventListener('change', () => {
      answers.change(item, name, { score });
      update();
    });
    return element('label', {}, radio, element('span', {}, String(score)));
  });
  update();
  return element(
    'fieldset',
    { tabIndex: -1 },
    element('legend', {}, name.replaceAll('_', ' ')),
    description && element('p', {}, description),
    element(
      'dl',
      {},
      ...anchors.flatMap(([score, text]) => [element('dt', {}, String(score)), element('dd', {}, text)]),
    ),
    element('div', { className: 'scores' }, ...scores),
    element('label', { className: 'field' }, hint, rationale),
  );
}

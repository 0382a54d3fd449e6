/** A site whose every name is hard to lay out, or would be markup if it were not escaped. */
import { Board, checked } from './dataset.ts';

export const NAMES = {
  hostile: '</script><img src=x onerror=alert(1)> href="/x" & {50%} [a](b)',
  long: 'an-organisation/Extraordinarily_Long_Model_Name_Without_Any_Space-70B-Instruct-v2.5',
  hebrew: 'תמלול חכם (גרסה 2)',
  cjk: '音声認識エンジン 한국어 转写工具',
  arabic: 'ناسخ الصوت',
};

export function awkwardSite() {
  const data = new Board({
    tasks: 14,
    floor: 0,
    job: { name: `${NAMES.hostile} ${NAMES.cjk}` },
    category: { name: `${NAMES.hebrew} ${NAMES.long}`, retest_days: 100 },
  });
  data.editYaml('ledgerboard.yaml', (config) => (config.title = `${NAMES.hostile} ${NAMES.long}`));
  const levels = { hebrew: 0.8495, cjk: 0.8495, hostile: 0.5, long: 0.2, arabic: 0.19 };
  for (const [id, level] of Object.entries(levels)) {
    data.tool(id, { name: NAMES[id], vendor: NAMES[id], description: NAMES[id] });
    const date = id === 'hostile' ? '2026-01-01' : '2026-05-01';
    data.run(id, checked(Array(14).fill(level)), { date, model: NAMES[id] });
  }
  return data.tool('idle');
}

import { group } from 'd3-array';
import { discrepancyText } from '../dataset/stated-total.ts';
import { counted, oneDecimal, percent } from '../dataset/wording.ts';
import type { Scored } from '../ledger/scored.ts';
import type { AnyBoard, AnyStanding, Board } from '../scoring/boards.ts';
import { figureText, scaleText } from '../scoring/reported.ts';
import { groupOf } from '../scoring/standing.ts';
import { forDisplay } from '../stats/round-once.ts';
import { readTools } from '../store/catalogue.ts';
import { textTable } from './text-table.ts';

const HEAD = ['Rank', 'Tool', 'Score', '90% interval', 'Confidence', 'Coverage', 'Tested', 'Status'];

/** Every board as a table for a terminal. Jobs without results are listed at the end. */
export function boardsText(scored: Scored): string {
  const { config, asOf, store } = scored;
  const boards = forDisplay(scored.boards);
  const names = new Map(readTools(store).map(({ id, name }) => [id, name]));
  const hasScores = (board: AnyBoard): boolean => board.standings.some(({ score }) => score !== null);
  const hasFigures = (board: AnyBoard): board is Board => board.method === 'lab' && board.reported.length > 0;
  const waiting = boards.filter((board) => !hasScores(board) && !hasFigures(board));
  const waitingRows = waiting.map(({ job, name, standings }) => [
    job,
    name,
    counted(standings.length, 'tool'),
  ]);
  return [
    `${config.title}, as of ${asOf}${config.invented ? ' (invented data)' : ''}`,
    ...(boards.length === 0 ? ['No job is in force on this date.'] : []),
    ...boards.flatMap((board) => [
      ...(hasScores(board) ? [boardText(board, names)] : []),
      ...(hasFigures(board) ? [reportedText(board, names)] : []),
    ]),
    ...(waiting.length > 0 ? [textTable(['NOT YET TESTED', '', ''], waitingRows)] : []),
  ].join('\n\n');
}

function reportedText({ name, job, reported }: Board, names: Map<string, string>): string {
  const rows = reported.map((figure) => [
    names.get(figure.tool) ?? figure.tool,
    [figure.measure, scaleText(figure)].filter(Boolean).join(', '),
    figureText(figure),
    figure.date,
  ]);
  const table = textTable(['Tool', 'Measure', 'Reported', 'Date'], rows, ['Reported']);
  return `${name} (${job}): reported figures, not reproduced\n${table}`;
}

function boardText(board: AnyBoard, names: Map<string, string>): string {
  const groups = new Map(board.method === 'lab' ? [] : board.groups.map(({ id, name }) => [id, name]));
  const tables = [...group<AnyStanding, [string | undefined]>(board.standings, groupOf)].flatMap(
    ([id, standings]) => [
      ...(groups.size === 0 ? [] : [id === undefined ? 'In no group:' : `${groups.get(id)}:`]),
      textTable(
        HEAD,
        standings.map((standing) => rowOf(standing, standings, names)),
        ['Rank', 'Score', 'Coverage'],
      ),
    ],
  );
  const notes = board.method === 'lab' ? labNotes(board, names) : board.warnings;
  return [
    `${board.name} (${board.job}, ${board.methodology})`,
    ...tables,
    ...notes.map((note) => `Note: ${note}`),
  ].join('\n');
}

function rowOf(standing: AnyStanding, rivals: readonly AnyStanding[], names: Map<string, string>): string[] {
  const { tool, rank, score, interval, confidence, coverage, tested_on, status, freshness } = standing;
  const isShared = rivals.some((other) => other !== standing && other.rank === rank);
  return [
    rank === null ? '-' : `${isShared ? '=' : ''}${rank}`,
    names.get(tool) ?? tool,
    score === null ? '-' : oneDecimal(score),
    interval?.map(oneDecimal).join(' to ') ?? '-',
    confidence === 'none' ? '-' : confidence,
    coverage === null ? '-' : percent(coverage),
    tested_on ?? '-',
    status.replaceAll('_', ' ') + (freshness === null ? '' : `, ${freshness}`),
  ];
}

function labNotes({ standings, shared_dimensions, warnings }: Board, names: Map<string, string>): string[] {
  const totals = standings.flatMap(({ tool, stated_total }) =>
    stated_total ? `${names.get(tool)}. ${discrepancyText(stated_total)}.` : [],
  );
  const uneven =
    'The ranked tools differ in the dimensions that they have; --json gives the score on the shared ones.';
  return [...(shared_dimensions ? [uneven] : []), ...warnings, ...totals];
}

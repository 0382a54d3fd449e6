/** The points that no other matches on both measures and beats on one. Higher is better on both. */
export function paretoFront<Point>(
  points: readonly Point[],
  merits: (point: Point) => [number, number],
): Point[] {
  const sorted = points
    .map((point) => ({ point, merit: merits(point) }))
    .sort((a, b) => b.merit[0] - a.merit[0] || b.merit[1] - a.merit[1]);
  let best: [number, number] | undefined;
  return sorted.flatMap(({ point, merit }) => {
    const isTwin = merit[0] === best?.[0] && merit[1] === best[1];
    if (best !== undefined && merit[1] <= best[1] && !isTwin) return [];
    best = merit;
    return [point];
  });
}

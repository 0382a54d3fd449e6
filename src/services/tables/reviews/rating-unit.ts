/** What may follow a rating on a scale up to `high`, as in "4/5", "4 out of 5" and "4 stars". */
export function ratingUnit(high: number): RegExp {
  return new RegExp(String.raw`\s*((/|out of)\s*${high}(\.0)?)?\s*(stars?)?$`, 'i');
}

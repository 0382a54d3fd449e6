/** Orders versions of the package, such as 0.9.0 before 0.10.0. A prerelease counts as its release. */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [a, b].map((version) => version.split(/\D/, 3).map(Number)) as [number[], number[]];
  return first.map((part, at) => part - second[at]!).find((difference) => difference !== 0) ?? 0;
}

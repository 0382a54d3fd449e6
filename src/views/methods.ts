/** The methods, as pages. */
import type { Method } from '../dataset/methods.ts';
import { labViews } from './lab/views.ts';
import type { MethodViews } from './method.ts';
import { qualityViews } from './quality/views.ts';
import { radarViews } from './radar/views.ts';

/** Give what it returns only records and boards of that same method. */
export function viewsOf(method: Method): MethodViews<Method> {
  const views: { [M in Method]: MethodViews<M> } = {
    lab: labViews,
    radar: radarViews,
    quality: qualityViews,
  };
  return views[method] as MethodViews<Method>;
}

/** Those that a site has a methodology of. */
export function viewsInUse(versions: readonly { method: Method }[]): MethodViews<Method>[] {
  return [...new Set(versions.map(({ method }) => method))].map(viewsOf);
}

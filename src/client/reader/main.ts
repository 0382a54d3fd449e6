/** The one script that every living page loads. Each feature's own code follows when a reader uses it. */
import { enhanceTables } from './tables.ts';

enhanceTables();

/**
 * Compiles `src/` into `lib/`, once, when the package is prepared. Building a site then needs no bundler, and
 * writes nothing outside its own folder.
 */
import { rmSync } from 'node:fs';
import { compileAssets } from './assets.ts';
import { writeDeclarations } from './declarations.ts';
import { compileModules } from './modules.ts';
import { bundlePackages } from './vendor.ts';

rmSync('lib', { recursive: true, force: true });
await Promise.all([compileModules().then(bundlePackages), compileAssets()]);
writeDeclarations();

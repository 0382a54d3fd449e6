import * as fs from 'node:fs';
import { createHash } from 'node:crypto';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import { scoreDataset } from '../../src/core/ledger/scored.ts';
import { METHODS } from '../../src/methods/index.ts';
import { loadLab } from '../../src/methods/lab/evidence/load.ts';
import { command, ledgerboard, REPOSITORY } from './cli.ts';

const made = [];
export const removeFolders = () =>
  made.splice(0).forEach((path) => fs.rmSync(path, { recursive: true, force: true }));

export const sha256 = (content) => createHash('sha256').update(content).digest('hex');
export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** A scratch folder. Its path has a space and a non-Latin letter, as users' paths do. */
export class Folder {
  constructor(template) {
    this.root = fs.mkdtempSync(join(tmpdir(), 'ledger board-é木-'));
    made.push(this.root);
    if (template) fs.cpSync(join(REPOSITORY, 'templates', template), this.root, { recursive: true });
  }

  path = (path) => join(this.root, path);
  has = (path) => fs.existsSync(this.path(path));
  read = (path) => fs.readFileSync(this.path(path), 'utf8');
  json = (path) => JSON.parse(this.read(path));
  remove = (path) => fs.rmSync(this.path(path), { recursive: true });
  cli = (...args) => command([...args, '--root', this.root]);
  /** For a command that gets a signal, or runs beside another. */
  spawn = (...args) => ledgerboard([...args, '--root', this.root]);

  /** Text and bytes are written as they are, and anything else as YAML. */
  write(path, content) {
    fs.mkdirSync(dirname(this.path(path)), { recursive: true });
    fs.writeFileSync(
      this.path(path),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : stringify(content),
    );
    return this;
  }

  replace(path, from, to) {
    const text = this.read(path);
    if (text.replace(from, to) === text) throw new Error(`${path} has no ${from}`);
    return this.write(path, text.replace(from, to));
  }

  editYaml(path, edit) {
    const value = parse(this.read(path));
    edit(value);
    return this.write(path, value);
  }

  /** Makes a run's manifest agree with its files again, as a forger would. */
  reseal(run) {
    const manifest = this.json(`data/test_runs/${run}/manifest.json`);
    for (const name in manifest.files)
      manifest.files[name] = sha256(fs.readFileSync(this.path(`data/test_runs/${run}/${name}`)));
    return this.write(`data/test_runs/${run}/manifest.json`, JSON.stringify(manifest, null, 2));
  }

  /** Every file below a folder, with its hash. */
  hashes(folder = '') {
    const paths = fs.readdirSync(this.path(folder), { recursive: true }).sort();
    const files = paths.filter((path) => fs.statSync(this.path(join(folder, path))).isFile());
    return Object.fromEntries(
      files.map((path) => [path, sha256(fs.readFileSync(this.path(join(folder, path))))]),
    );
  }

  load = (today) => loadLab(this.root, METHODS, today);
  score = async (asOf) => scoreDataset(await this.load(), asOf);

  /** What `check` would print, a line each. */
  async problems(today) {
    try {
      await this.load(today);
      return [];
    } catch (error) {
      if (!error.problems) throw error;
      return error.problems.map(({ path, line, message }) => `${path}:${line}: ${message}`);
    }
  }
}

/** The baseline of `score`: reads, hashes and JSON-parses a dataset's files, and does nothing else. */
import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const NO_INPUT = /^(\..*|dist|editions|exports|tools\.db)$/;

function read(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (NO_INPUT.test(entry.name)) continue;
    if (entry.isDirectory()) {
      read(path);
      continue;
    }
    const bytes = readFileSync(path);
    hash('sha256', bytes);
    if (path.endsWith('.json')) JSON.parse(bytes.toString());
    if (path.endsWith('.jsonl')) for (const line of bytes.toString().split('\n')) if (line) JSON.parse(line);
  }
}

read(process.argv[2]!);

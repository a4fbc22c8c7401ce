/** Record files, and tsshogi as a second opinion on them. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importCSA, importJKFString, importKI2, importKIF, Record as ShogiRecord } from 'tsshogi';
import { binary, ROOT } from './system';

export interface PublicRecord {
  path: string;
  text: string;
  format: string;
}

const PUBLIC_RECORDS = join(ROOT, '../shared/records');

/** Other projects' records, if they are beside the repository. They are not kept in it. */
export function publicRecords(): PublicRecord[] {
  const list = join(PUBLIC_RECORDS, 'expected.jsonl');
  if (!existsSync(list)) return [];
  const lines = readFileSync(list, 'utf8').trim().split('\n');
  return lines.map((line) => {
    const { file, format, encoding } = JSON.parse(line) as Record<string, string>;
    const path = join(PUBLIC_RECORDS, 'files', String(file));
    const text = new TextDecoder(encoding?.replace('-bom', '')).decode(readFileSync(path));
    return { path, text, format: String(format) };
  });
}

export function readWithTsshogi(text: string, format: string): ShogiRecord | Error {
  if (format.startsWith('kif')) return importKIF(text);
  if (format.startsWith('ki2')) return importKI2(text);
  if (format === 'csa') return importCSA(text);
  if (format === 'jkf') return importJKFString(text);
  if (format === 'sfen') return ShogiRecord.newByUSI(`sfen ${text.trim()}`);
  return ShogiRecord.newByUSI(text.split('\n')[0] ?? '');
}

export function komadaiCli(args: string[], input?: string): Buffer {
  return execFileSync(binary('komadai-cli'), args, { input, stdio: 'pipe', maxBuffer: 2 ** 26 });
}

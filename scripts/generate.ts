// Writes the committed files that are derived from other sources. With --check, fails if any has drifted.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { toYaml } from '../plugin/emit/yaml.ts';
import { settingsSchema } from '../schemas/sources.ts';
import { configManagementPlugin } from './generated-files/plugin.ts';
import { commandsReference, rulesReference, settingsReference } from './generated-files/reference.ts';

const NOTICE = 'Written by `npm run generate`. Do not edit.';

const FILES: Readonly<Record<string, string>> = {
  'plugin.yaml': toYaml(configManagementPlugin),
  'schemas/config.schema.json': `${JSON.stringify({ $comment: NOTICE, ...settingsSchema }, (key, value) => (['patternHint', 'scope'].includes(key) ? undefined : value), 2)}\n`,
  'docs/settings.md': settingsReference(),
  'docs/rules.md': rulesReference(),
  'docs/commands.md': commandsReference(),
};

function withNotice(name: string, text: string): string {
  if (name.endsWith('.md')) return `<!-- ${NOTICE} -->\n\n${text}`;
  return name.endsWith('.yaml') ? `# ${NOTICE}\n${text}` : text;
}

for (const [name, body] of Object.entries(FILES)) {
  const [path, text] = [join(import.meta.dirname, '..', name), withNotice(name, body)];
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${name} is out of date: run npm run generate`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

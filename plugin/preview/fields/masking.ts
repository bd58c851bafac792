// A preview is posted where more people read it than the repository, and is kept when a leak is rewritten out of Git.
import { isFields, textAt } from '../../../workload/kube.ts';
import { Quantity } from './meaning.ts';

const MASK = '(hidden)';

const SECRET_WORD = /^(\w*(password|passwd|secret|token|apikey)|pass|pwd|passphrase|credentials?|dsn|authorization)$/;
const SECRET_KEY = /(api|access|private|secret|signing|encryption|license|account|auth) key$|connection string$/;

function looksSecret(name: string): boolean {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/);
  // A field such as `secretName` says where a secret is. A variable may hold one whatever its last word.
  const isVariable = /^[A-Z][A-Z\d_]*$|^[A-Z]+_\w+$/.test(name);
  if (isVariable && words.includes('key')) return true;
  return (
    (isVariable ? words : words.slice(-1)).some((word) => SECRET_WORD.test(word)) || SECRET_KEY.test(words.join(' '))
  );
}

/** `NAME=value`, `name: value` and `--name value`, in a command or a config file. */
const ASSIGNMENT = /(?<![\w.-])(?:([\w.-]+)["']?[ \t]*[=:][ \t]*|(--[\w-]+)[ \t]+)(?=\S)/g;
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/@]+(?=@)/g;

/** Where a value ends depends on a language that we do not know, so the rest of the line goes with it. */
function maskLine(line: string): string {
  const secret = [...line.matchAll(ASSIGNMENT)].find(([, name, flag]) => looksSecret(name ?? flag ?? ''));
  const shown = secret ? line.slice(0, secret.index + secret[0].length) + MASK : line;
  return shown.replace(URL_CREDENTIALS, MASK);
}

const NAMED = /\bname["']?:\s*["']?([\w.-]+)/;
const VALUE = /(\bvalue["']?:\s*)\S.*/;
const OPENS_BLOCK = /^([ -]*)["']?([\w.-]+)["']?:\s*[|>]/;

/** A text is often YAML, such as a chart's values, where a secret may stand on a later line than its name. */
function maskText(text: string): string {
  if (/PRIVATE KEY-----|\bkind["']?:\s*["']?Secret\b/.test(text)) return MASK;
  let [isNamedSecret, blockIndent] = [false, Number.POSITIVE_INFINITY];
  const lines = text.split('\n').map((line) => {
    const indent = line.search(/\S|$/);
    if (indent > blockIndent) return line.slice(0, indent) + MASK;
    const name = NAMED.exec(line)?.[1];
    if (name) isNamedSecret = looksSecret(name);
    const [, margin = '', key = ''] = OPENS_BLOCK.exec(line) ?? [];
    if (line.trim())
      blockIndent = looksSecret(key) || (isNamedSecret && key === 'value') ? margin.length : Number.POSITIVE_INFINITY;
    return maskLine(isNamedSecret ? line.replace(VALUE, `$1${MASK}`) : line);
  });
  return lines.join('\n');
}

function mapFields(value: object, change: (field: unknown, key: string) => unknown): unknown {
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, change(field, key)]));
}

/** `name` is what the value is known by: its key, its variable's name, or the flag before it. */
function mask(value: unknown, name: string): unknown {
  if (value instanceof Quantity) return value.written;
  if (Array.isArray(value)) {
    const flagBefore = (index: number): string | undefined => /^--[\w-]+$/.exec(textAt(value, index - 1) ?? '')?.[0];
    return value.map((item, index) => mask(item, flagBefore(index) ?? name));
  }
  if (isFields(value)) {
    const holdsSecrets = value.kind === 'Secret';
    return mapFields(value, (field, key) => {
      if (key === 'kubectl.kubernetes.io/last-applied-configuration') return MASK;
      if (holdsSecrets && (key === 'data' || key === 'stringData'))
        return isFields(field) ? mapFields(field, () => MASK) : MASK;
      return mask(field, key === 'value' || key === 'string' ? (textAt(value, 'name') ?? name) : key);
    });
  }
  if (typeof value !== 'boolean' && looksSecret(name)) return MASK;
  return typeof value === 'string' ? maskText(value) : value;
}

/** A copy of the same shape that is safe to show. */
export const masked = (meaning: unknown): unknown => mask(meaning, '');

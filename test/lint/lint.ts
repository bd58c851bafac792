import { template } from '../fixtures.ts';
import { cli } from '../rig/cli.ts';
import { file } from '../rig/files.ts';

export const head = (container = {}, pod = {}) => ({ headGroupSpec: { template: template(container, pod) } });
export const headParameters = (rayStartParams) => ({ headGroupSpec: { rayStartParams } });
export const variables = (values) => ({ env: Object.entries(values).map(([name, value]) => ({ name, value })) });

/** Lints many apps in one run, each in a namespace of its own, and returns each one's findings. */
export function lintEach(apps, { version = '1.7', config } = {}) {
  const lines = apps.flatMap((app, index) =>
    [app].flat().map((object) => ({
      index,
      text: JSON.stringify({ ...object, metadata: { ...object.metadata, namespace: `n${index}` } }),
    })),
  );
  const flags = [`--set=kuberay.version=${version}`, ...(config ? ['--config', file(config)] : [])];
  const { stdout } = cli(['lint', '-', '--output=json', ...flags], { input: lines.map(({ text }) => text).join('\n') });
  const found = apps.map(() => []);
  for (const finding of JSON.parse(stdout).findings) found[lines[finding.line - 1].index].push(finding);
  return found;
}

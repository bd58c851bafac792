import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { configMap, group, rayCluster } from '../fixtures.ts';
import { cli, toDocuments } from '../rig/cli.ts';
import { file, folder, writeFiles } from '../rig/files.ts';

const asText = (side) => (typeof side === 'string' || Buffer.isBuffer(side) ? side : toDocuments(side));

/** Runs `diff` for JSON, unless the arguments ask for another format. */
export function diff(args, options = {}) {
  const result = cli(['diff', '--output=json', ...args], options);
  const report = result.stdout.startsWith('{') ? JSON.parse(result.stdout) : {};
  const own = report.changes?.filter((change) => !change.generatedFor) ?? [];
  return {
    ...result,
    ...report,
    fields: own.flatMap(({ fields }) => fields),
    verdicts: own.map(({ app, name, action, effects }) =>
      [app, name, action, ...effects.map(({ code }) => code)].join(' '),
    ),
  };
}

/** Compares two folders that hold these objects or this text. */
export function diffOf(before, after, { config, baseConfig, args = [], env } = {}) {
  const cwd = folder({ 'old/ray.yaml': asText(before), 'new/ray.yaml': asText(after) });
  const configs = [
    ...(config ? ['--config', file(config, 'platform.yaml')] : []),
    ...(baseConfig ? ['--base-config', file(baseConfig, 'platform.yaml')] : []),
  ];
  return diff(['old', 'new', '--namespace=ml', ...configs, ...args], { cwd, env });
}

const MARKUP = '</pre></details><b id=x>@octocat | ``` *a* &amp; \u001b[31m';
/** Two sides whose names and values would be markup in every format. */
export const withMarkup = [
  [configMap(MARKUP, { a: 'b' }), rayCluster()],
  [configMap(MARKUP, { a: MARKUP, [MARKUP]: 'c' }), rayCluster('demo', { workerGroupSpecs: [group('renamed')] })],
];

export const REPO_URL = 'https://git.example.com/ml/ray.git';

/** A Git repository with `files` committed on main. */
export function repository(files) {
  const root = folder();
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...args) =>
    execFileSync('git', [...identity, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();
  /** `null` deletes a file or folder. */
  const write = (changes) => {
    for (const [name, content] of Object.entries(changes)) {
      if (content === null) rmSync(join(root, name), { recursive: true });
      else writeFiles(root, { [name]: content });
    }
  };
  const commit = (changes = {}) => {
    write(changes);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message=change');
  };
  git('init', '--quiet', '--initial-branch=main');
  git('remote', 'add', 'origin', 'git@git.example.com:ml/ray');
  commit(files);
  return { root, git, write, commit, diff: (...args) => diff(['--base=main', ...args], { cwd: root }) };
}

export const source = (path, parameters = []) => ({ repoURL: REPO_URL, path, plugin: { name: 'ray', parameters } });

export const application = (name, from, spec = {}) => ({
  apiVersion: 'argoproj.io/v1alpha1',
  kind: 'Application',
  metadata: { name },
  spec: {
    project: 'default',
    destination: { server: 'https://kubernetes.default.svc', namespace: name },
    ...(Array.isArray(from) ? { sources: from } : { source: from }),
    ...spec,
  },
});

export const applicationSet = (generators, { metadata, spec }, more = {}) => ({
  apiVersion: 'argoproj.io/v1alpha1',
  kind: 'ApplicationSet',
  metadata: { name: 'teams' },
  spec: { generators, template: { metadata, spec }, ...more },
});

/** A chart whose RayService has an image and a Serve config from its values. */
export const chartAt = (path, service) => ({
  [`${path}/Chart.yaml`]: { apiVersion: 'v2', name: 'serve', version: '1.0.0' },
  [`${path}/values.yaml`]: { tag: '2.54.0' },
  [`${path}/templates/service.yaml`]: toDocuments(service).replaceAll('ray:2.54.0', 'ray:{{ .Values.tag }}'),
});

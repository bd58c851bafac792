import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { cleanEnvironment, cli, withObjects } from '../rig/cli.ts';
import { program } from '../rig/programs.ts';

export const HELMS = ['helm', 'helm3'];

export const pathWith = (helm) => `${dirname(program(helm))}:${cleanEnvironment().PATH}`;

const asParameter = ([name, value]) => {
  if (Array.isArray(value)) return { name, array: value };
  return typeof value === 'object' ? { name, map: value } : { name, string: `${value}` };
};

/** Calls the plugin as argocd-cmp-server does, for the app in the folder `app` of a repository. */
export function generate(root, settings = {}, { path = 'app', helm = 'helm', env } = {}) {
  const variables = {
    PATH: pathWith(helm),
    ARGOCD_APP_NAME: 'team_demo',
    ARGOCD_APP_NAMESPACE: 'ml',
    ARGOCD_APP_REVISION_SHORT: 'abcdef0',
    ARGOCD_APP_SOURCE_PATH: path,
    ARGOCD_APP_PARAMETERS: JSON.stringify(Object.entries(settings).map(asParameter)),
    KUBE_VERSION: 'v1.33.2-eks-1',
    KUBE_API_VERSIONS: 'ray.io/v1',
    ...env,
  };
  return withObjects(cli(['generate'], { cwd: join(root, path), env: variables }));
}

/** The message of a render that must fail whole. */
export function failure({ status, stdout, stderr }) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  return stderr;
}

export const under = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${prefix}/${name}`, content]));

/** A chart whose one ConfigMap shows what its template was given. */
export const chart = (name, fields = {}, values = {}) => ({
  'Chart.yaml': { apiVersion: 'v2', name, version: '1.0.0', ...fields },
  'values.yaml': values,
  'templates/seen.yaml': `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Chart.Name }}
data:
  values: {{ toJson .Values | quote }}
  release: {{ .Release.Namespace }}/{{ .Release.Name }}
  version: {{ quote .Chart.Version }}
  kubernetes: {{ quote .Capabilities.KubeVersion.Version }}
  hasRay: {{ .Capabilities.APIVersions.Has "ray.io/v1" | quote }}
`,
});

export function valuesOf(result, name) {
  expect(result.stderr).toBe('');
  return JSON.parse(result.get('ConfigMap', name).data.values);
}

/** Every name and byte below a folder. */
export const contentsOf = (root) =>
  readdirSync(root, { recursive: true })
    .sort()
    .map((name) => [name, statSync(join(root, name)).isFile() && readFileSync(join(root, name), 'utf8')]);

import { describe, expect, it } from 'vitest';
import { rayCluster } from '../fixtures.ts';
import { render } from '../rig/cli.ts';
import { file, folder } from '../rig/files.ts';
import { lacks } from '../rig/programs.ts';
import { chart, generate, under } from './apps.ts';

const PLAIN = { 'ray.yaml': rayCluster() };
const KUSTOMIZATION = { ...PLAIN, 'kustomization.yaml': { resources: ['ray.yaml'] } };
const renderApp = (files, settings, options) => generate(folder(under('app', files)), settings, options);

describe.skipIf(lacks('helm', 'kustomize'))('a setting for another kind of source', () => {
  it.each([
    ['helm.values', 'directory', PLAIN, 'a: b'],
    ['helm.set', 'kustomize', { ...chart('demo'), ...KUSTOMIZATION }, { a: 'b', c: 'd' }],
    ['kustomize.images', 'helm', chart('demo'), ['ray:2']],
    ['source.exclude', 'kustomize', KUSTOMIZATION, 'ray.yaml'],
  ])('is named once: %s with a %s source', (key, type, files, value) => {
    const { status, stderr } = renderApp(files, { [key]: value });
    expect(status).toBe(0);
    expect(stderr.trimEnd().split('\n')).toEqual([
      expect.stringContaining(`${key} has no effect, because the source's type is ${type}`),
    ]);
  });

  it("is located in the app's file, and stays on the workload through a second render", () => {
    const first = renderApp({ ...PLAIN, 'argocd-ray.yaml': '# ours\nhelm:\n  skipCrds: true\n' });
    expect(first.stderr).toContain('argocd-ray.yaml:3:');
    expect(first.get('RayCluster').metadata.annotations['argocd-ray.io/warnings']).toMatch(/^unused-setting: /);
    expect(render(first.stdout).objects).toEqual(first.objects);
  });

  it('is fine when it applies, is a default or is for all apps', () => {
    const env = { ARGOCD_RAY_CONFIG: file({ kustomize: { enableHelm: true } }) };
    const results = [
      renderApp(KUSTOMIZATION, { 'helm.kubeVersion': '1.33.0', 'source.timeoutSeconds': 40 }),
      renderApp(PLAIN, { 'source.recurse': true, 'helm.skipCrds': false, 'helm.valueFiles': [] }),
      renderApp(PLAIN, {}, { env }),
    ];
    for (const result of results) expect(result).toMatchObject({ status: 0, stderr: '' });
  });
});

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { configMap, rayCluster, template } from '../fixtures.ts';
import { cli, toDocuments, withObjects } from '../rig/cli.ts';
import { folder } from '../rig/files.ts';
import { lacks } from '../rig/programs.ts';
import { chart, contentsOf, failure, generate, under, valuesOf } from './apps.ts';

const DEPLOYMENT = {
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'web' },
  spec: {
    selector: { matchLabels: { app: 'web' } },
    template: { spec: { containers: [{ name: 'web', image: 'web:1' }] } },
  },
};

const files = (overlay = {}) => ({
  'app/kustomization.yaml': { resources: ['../base'], ...overlay },
  'base/kustomization.yaml': { resources: ['web.yaml'] },
  'base/web.yaml': DEPLOYMENT,
  'extra/kustomization.yaml': {
    apiVersion: 'kustomize.config.k8s.io/v1alpha1',
    kind: 'Component',
    resources: ['extra.yaml'],
  },
  'extra/extra.yaml': configMap('extra'),
});
const addToSpec = (key, value) => ({
  target: { kind: 'Deployment' },
  patch: JSON.stringify([{ op: 'add', path: `/spec/${key}`, value }]),
});

describe.skipIf(lacks('kustomize', 'helm'))('Kustomize', () => {
  it.each(['kustomization.yaml', 'kustomization.yml', 'Kustomization'])('is chosen by %s, over a chart', (name) => {
    const root = folder({
      ...under('app', chart('demo')),
      [`app/${name}`]: { resources: ['a.yaml'] },
      'app/a.yaml': configMap('a'),
    });
    expect(generate(root).names).toEqual(['ConfigMap/a']);
  });

  it('gives way to source.type', () => {
    const root = folder({
      ...under('app', chart('demo')),
      'app/Kustomization': { resources: [] },
      'app/a.yaml': configMap('a'),
      'plain/a.yaml': '',
    });
    expect(generate(root, { 'source.type': 'helm' }).names).toEqual(['ConfigMap/demo']);
    expect(generate(root, { 'source.type': 'directory' }).names).toEqual(['ConfigMap/a']);
    expect(failure(generate(root, { 'source.type': 'kustomize' }, { path: 'plain' }))).toContain(
      'has no kustomization.yaml',
    );
  });

  it("applies an Application's overrides, and leaves the checkout alone", () => {
    const root = folder(files({ namePrefix: 'old-', patches: [addToSpec('paused', true)] }));
    const before = contentsOf(root);
    const result = generate(root, {
      'kustomize.namePrefix': 'new-',
      'kustomize.nameSuffix': '-v2',
      'kustomize.namespace': 'there',
      'kustomize.images': ['web=mirror/web:$ARGOCD_APP_REVISION_SHORT'],
      'kustomize.replicas': { web: '3' },
      'kustomize.commonLabels': { team: '$ARGOCD_APP_NAMESPACE' },
      'kustomize.commonAnnotations': { note: 'see: $HOME, a' },
      'kustomize.components': ['../extra'],
      'kustomize.patches': [JSON.stringify(addToSpec('minReadySeconds', 5))],
    });
    expect(result.names).toEqual(['ConfigMap/new-extra-v2', 'Deployment/new-web-v2']);
    expect(result.get('Deployment')).toMatchObject({
      metadata: { namespace: 'there', labels: { team: 'ml' }, annotations: { note: 'see: $HOME, a' } },
      spec: {
        ...{ replicas: 3, paused: true, minReadySeconds: 5, selector: { matchLabels: { team: 'ml' } } },
        template: { spec: { containers: [{ image: 'mirror/web:abcdef0' }] } },
      },
    });
    expect(contentsOf(root)).toEqual(before);
  });

  it('keeps labels out of selectors when asked', () => {
    const settings = {
      'kustomize.commonLabels.team': 'ml',
      'kustomize.labelWithoutSelector': true,
      'kustomize.labelIncludeTemplates': true,
    };
    const { spec } = generate(folder(files()), settings).get('Deployment');
    expect([spec.selector.matchLabels, spec.template.metadata.labels]).toEqual([{ app: 'web' }, { team: 'ml' }]);
  });

  it("replaces the kustomization's own labels and annotations only when forced", () => {
    const root = folder(files({ commonLabels: { team: 'a' }, commonAnnotations: { note: 'a' } }));
    const settings = { 'kustomize.commonLabels.team': 'b', 'kustomize.commonAnnotations.note': '$ARGOCD_APP_NAME' };
    expect(failure(generate(root, settings))).toContain('already in kustomization file');
    const forced = {
      'kustomize.forceCommonLabels': true,
      'kustomize.forceCommonAnnotations': true,
      'kustomize.commonAnnotationsEnvsubst': true,
    };
    expect(generate(root, { ...settings, ...forced }).get('Deployment').metadata).toMatchObject({
      labels: { team: 'b' },
      annotations: { note: 'team_demo' },
    });
  });

  it('misses a component, unless told not to', () => {
    const [root, settings] = [folder(files()), { 'kustomize.components': ['../missing', '../extra'] }];
    expect(failure(generate(root, settings))).toContain('missing');
    expect(generate(root, { ...settings, 'kustomize.ignoreMissingComponents': true }).names).toContain(
      'ConfigMap/extra',
    );
  });

  it('takes no setting for a flag', () => {
    expect(generate(folder(files()), { 'kustomize.nameSuffix': '--help' }).names).toEqual(['Deployment/web--help']);
  });

  it('follows links inside the repository in its copy too', () => {
    const root = folder(files({ resources: ['../alias/base'] }));
    symlinkSync('.', join(root, 'alias'));
    expect(generate(root, { 'kustomize.namePrefix': 'a-' }).names).toEqual(['Deployment/a-web']);
  });

  it("fails with Kustomize's own words, less the temporary folder", () => {
    const words = failure(generate(folder(files({ resources: ['gone.yaml'] })), { 'kustomize.namePrefix': 'a-' }));
    expect(words).toMatch(/^app\/kustomization.yaml: kustomize build failed: Error: .* app\/gone.yaml: no such file/);
  });

  it('traces a finding to the line that was written, or else to the overlay', () => {
    const text = toDocuments(rayCluster('demo', { suspend: 'maybe' }));
    const line = text.split('\n').findIndex((each) => each.includes('maybe')) + 1;
    const patch = { ...addToSpec('rayVersion', 2), target: { kind: 'RayCluster' } };
    const words = failure(
      generate(folder({ ...files({ namePrefix: 'a-', patches: [patch] }), 'base/web.yaml': text })),
    );
    expect(words).toMatch(new RegExp(`^base/web.yaml:${line}:\\d+: RayCluster/a-demo: spec.suspend`, 'm'));
    expect(words).toMatch(/^app\/kustomization.yaml: RayCluster\/a-demo: spec.rayVersion/m);
  });

  it('reaches up from an overlay outside a checkout, but never out of one', () => {
    const render = (root) => withObjects(cli(['render', '-o', 'json'], { cwd: join(root, 'app') }));
    expect(render(folder(files())).names).toEqual(['Deployment/web']);
    expect(failure(render(folder({ ...files(), 'app/.git/HEAD': '' })))).toContain(
      '../base leads out of the repository',
    );
  });

  it.each([
    [{ resources: ['../../base'] }, {}],
    [{ Resources: ['../../base'] }, {}],
    [{ bases: ['../link'] }, {}],
    [{ resources: ['../inner'] }, {}],
    [{ resources: ['file://../../base'] }, {}],
    [{ transformers: ['../../base'] }, {}],
    [{}, { 'kustomize.components': ['../../extra'] }],
  ])('lets neither %j nor %j leave the repository', (kustomization, settings) => {
    const inner = {
      'repo/app/kustomization.yaml': kustomization,
      'repo/inner/kustomization.yaml': { components: ['../../extra'] },
    };
    const root = join(folder({ ...files(), ...inner }), 'repo');
    symlinkSync('../base', join(root, 'link'));
    expect(failure(generate(root, settings))).toContain('leads out of the repository');
  });
});

describe.skipIf(lacks('kustomize', 'helm'))('chart inflation', () => {
  const ENABLED = { 'kustomize.enableHelm': true };
  const generator = (fields) => ({
    apiVersion: 'builtin',
    kind: 'HelmChartInflationGenerator',
    metadata: { name: 'g' },
    name: 'demo',
    ...fields,
  });
  const repository = (kustomization) =>
    join(
      folder({
        'repo/app/kustomization.yaml': kustomization,
        ...under('repo/charts/demo', chart('demo')),
        ...under('charts/demo', chart('demo')),
      }),
      'repo',
    );
  const inflating = (chartHome, fields = {}) => ({
    helmGlobals: { chartHome },
    helmCharts: [{ name: 'demo', releaseName: 'r', valuesFile: 'values.yaml', ...fields }],
  });

  it('is opt-in, and tells the chart about the cluster', () => {
    const root = folder({
      'app/kustomization.yaml': inflating('../charts'),
      'app/values.yaml': { a: 1 },
      ...under('charts/demo', chart('demo')),
    });
    expect(failure(generate(root))).toContain('kustomize.enableHelm');
    const result = generate(root, ENABLED);
    expect(valuesOf(result)).toEqual({ a: 1 });
    expect(result.get('ConfigMap').data).toMatchObject({ kubernetes: 'v1.33.2', hasRay: 'true' });
  });

  it.each([
    [inflating('../../charts'), 'leads out of the repository'],
    [inflating('../charts', { name: '../../charts/demo' }), 'may not start with / or hold ..'],
    [inflating('../charts', { releaseName: '--debug' }), 'would be a flag'],
    [inflating('../charts', { additionalValuesFiles: ['a,b'] }), 'would be several files'],
    [
      { helmChartInflationGenerator: [{ chartName: 'demo', chartHome: '../../charts' }] },
      'leads out of the repository',
    ],
    [
      { generators: [JSON.stringify(generator({ chartHome: '../../charts' }), null, 1)] },
      'leads out of the repository',
    ],
    [{ generators: ['../charts'] }, 'a generator must be a file'],
  ])('refuses %j', (kustomization, words) => {
    expect(failure(generate(repository(kustomization), ENABLED))).toContain(words);
  });

  it('refuses a chart that links out of the repository', () => {
    const root = repository(inflating('../charts'));
    symlinkSync('../../../charts/demo/values.yaml', join(root, 'charts/demo/data'));
    expect(failure(generate(root, ENABLED))).toContain('charts/demo/data: leads out of the repository');
  });
});

it.skipIf(lacks('kustomize'))('finds a reference that Kustomize left behind, under a prefix and a suffix too', () => {
  const reading = (name) =>
    rayCluster('demo', { headGroupSpec: { template: template({ envFrom: [{ configMapRef: { name } }] }) } });
  const kustomization = {
    resources: ['ray.yaml'],
    namePrefix: 'dev-',
    nameSuffix: '-eu',
    configMapGenerator: [{ name: 'app-code', literals: ['a=b'] }],
  };
  const warningsFor = (name) =>
    generate(folder(under('app', { 'kustomization.yaml': kustomization, 'ray.yaml': reading(name) }))).stderr;
  expect(warningsFor('app-code')).toContain('the app has the ConfigMap app-code only with a hash after its name');
  expect(warningsFor('code')).toBe('');
});

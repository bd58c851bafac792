import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { annotated, group, openPlatform, platform, rayCluster, rayCronJob, rayJob, template } from '../fixtures.ts';
import { cli, render } from '../rig/cli.ts';
import { folder } from '../rig/files.ts';

const config = platform();
const builtIn = { headGroupSpec: { enableIngress: true } };
const refusal = (text) => ({ status: 1, stdout: '', stderr: expect.stringContaining(text) });

describe('what would open a dashboard, or lose something, without a word', () => {
  it('refuses an override whose list of namespaces has been commented out', () => {
    expect(
      render(rayCluster(), { config: 'overrides:\n- match:\n    namespaces:\n    # - sandbox\n  set: {}\n' }),
    ).toMatchObject(refusal(':3:5: overrides[0].match.namespaces: has no value'));
  });

  it.each([
    ['a RayJob without a route', rayJob('a', builtIn)],
    ['a hook', rayCluster('a', builtIn, annotated({ 'argocd.argoproj.io/hook': 'Sync' }))],
    ['a RayCronJob', rayCronJob('a', { jobTemplate: rayJob('a', builtIn).spec })],
  ])("refuses KubeRay's own Ingress on %s when there is authentication", (_, object) => {
    expect(render(object, { config })).toMatchObject(refusal('would bypass authentication'));
    expect(render(object).status).toBe(0);
  });

  it('binds a RayJob to a locked ingress.rayJobs', () => {
    const job = rayJob('a', {}, annotated({ 'argocd-ray.io/ingress.enabled': 'true' }));
    expect(render(job, { config: { ...openPlatform(), locked: ['ingress'] } })).toMatchObject(
      refusal('ingress.rayJobs is locked'),
    );
  });

  it("binds a parameter to the lock of the workload's own namespace", () => {
    const locked = platform({
      locked: ['auth'],
      overrides: [{ match: { namespaces: ['vision'] }, set: { auth: { allowedGroups: ['vision'] } } }],
    });
    expect(
      render(rayCluster('a', {}, { namespace: 'vision' }), {
        config: locked,
        set: { 'auth.allowedGroups': 'ml-team' },
      }),
    ).toMatchObject(refusal('is locked'));
  });

  it("keeps a user's object that has our labels, and still regenerates a group's Service", () => {
    const cluster = rayCluster('a', {
      workerGroupSpecs: [group('g', { rayStartParams: { 'metrics-export-port': '9000' } })],
    });
    const { objects, get } = render(cluster);
    const copy = { ...get('Service'), metadata: { ...get('Service').metadata, name: 'mine', annotations: undefined } };
    expect(render([...objects, copy]).names).toEqual([...render(cluster).names, 'Service/mine']);
  });

  it.each([
    [{ rayStartParams: { 'dashboard-port': '$PORT' }, template: template({ env: [{ name: 'PORT', value: '9000' }] }) }],
    [
      {
        rayStartParams: { 'dashboard-port': '9000' },
        template: template({ args: ['echo ray start; $KUBERAY_GEN_RAY_START_CMD'] }),
      },
    ],
  ])('finds the real port behind a variable (%#)', (headGroupSpec) => {
    expect(
      render(rayCluster('a', { headGroupSpec }), { config }).get('Service', 'a-dashboard').spec.ports[0].port,
    ).toBe(9000);
  });

  it.each([
    [{ 'auth.resources.requests.memory': '256Mi' }, 'request is above its limit of 128Mi'],
    [{ 'auth.podLabels.ray.io/cluster': 'a' }, 'take the proxy for a Ray pod'],
  ])('refuses a proxy with %j', (set, message) => {
    expect(render(rayCluster(), { config, set })).toMatchObject(refusal(message));
  });

  it.each(['haproxy-ingress.github.io/config-backend', 'nginx.ingress.kubernetes.io/rewrite-target'])(
    'does not copy %s',
    (key) => {
      const { get, stderr } = render(rayCluster('a', {}, annotated({ [key]: '/' })), { config });
      expect([get('Ingress').metadata.annotations[key], stderr]).toEqual([
        undefined,
        expect.stringContaining('[annotation-not-copied]'),
      ]);
    },
  );

  it.each([
    [{ 'argocd-ray.yml': '' }, 'rename it to argocd-ray.yaml'],
    [{ 'argocd-ray.yaml': 'helm: {set: {tag: 2.10}}' }, 'not a fraction; put it in quotes'],
    [{ 'argocd-ray.yaml': 'helm: {set: {a: null}}' }, 'write "null" in quotes'],
  ])("refuses the app's settings %j", (files, message) => {
    expect(cli(['render', folder({ 'a.yaml': rayCluster(), ...files })])).toMatchObject(refusal(message));
  });

  it('refuses a dangling argocd-ray.yaml, and warns of one below the app', () => {
    const root = folder({ 'a.yaml': rayCluster(), 'sub/argocd-ray.yaml': 'metrics: {}' });
    expect(cli(['render', root, '--set=source.recurse=true']).stderr).toContain("below the app's folder is not read");
    symlinkSync('gone', join(root, 'argocd-ray.yaml'));
    expect(cli(['render', root])).toMatchObject(refusal('argocd-ray.yaml: cannot be read'));
  });
});

describe('a name that KubeRay or External Secrets would use too', () => {
  const config = platform({ auth: { externalSecret: { storeName: 'vault' } } });
  const token = { rayVersion: '2.54.0', authOptions: { mode: 'token', secretName: 'demo-auth' } };

  it.each([
    ['Secret/demo-auth', [rayCluster(), { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'demo-auth' } }]],
    ['Secret/demo-auth', [rayCluster('demo', token)]],
    ['ServiceAccount/demo-auth', [rayCluster(), rayCluster('demo-auth', { enableInTreeAutoscaling: true })]],
  ])('is refused: %s (%#)', (title, objects) => {
    expect(render(objects, { config })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`needs the name ${title}`),
    });
  });

  it('is free when they would not', () => {
    expect(render([rayCluster(), rayCluster('demo-auth')], { config }).status).toBe(0);
  });
});

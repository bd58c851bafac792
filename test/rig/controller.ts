import { renameSync } from 'node:fs';
import { RULES } from '../../reconcile/rbac.ts';
import { writeKubeconfig } from './api-server.ts';
import { BIN, jsonLines } from './cli.ts';
import { file } from './files.ts';
import { eventually, ready, start } from './processes.ts';

const RBAC = 'rbac.authorization.k8s.io';
export const HOME = 'argocd-ray';

/** A token of a ServiceAccount with exactly the rules that we ship: everywhere, or in the given namespaces. */
export async function controllerToken(api, { name = 'argocd-ray', namespaces, routeNamespace } = {}) {
  await api.apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: HOME } });
  await api.apply({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name, namespace: HOME } });
  const grants = namespaces
    ? [...namespaces.map((namespace) => [namespace, RULES.workloads]), [routeNamespace, RULES.routes]]
    : [[undefined, [...RULES.workloads, ...RULES.routes, ...RULES.cluster]]];
  for (const [namespace, rules] of [...grants, [HOME, RULES.lease]]) {
    const [kind, metadata] = [namespace ? 'Role' : 'ClusterRole', { name, namespace }];
    await api.apply({ apiVersion: `${RBAC}/v1`, kind, metadata, rules });
    const binding = {
      roleRef: { apiGroup: RBAC, kind, name },
      subjects: [{ kind: 'ServiceAccount', name, namespace: HOME }],
    };
    await api.apply({ apiVersion: `${RBAC}/v1`, kind: `${kind}Binding`, metadata, ...binding });
  }
  return (await api.call('POST', `/api/v1/namespaces/${HOME}/serviceaccounts/${name}/token`, { spec: {} })).status
    .token;
}

/** Runs the built controller. It probes nothing unless told to, since fake pods have made-up addresses. */
export function spawnController({ url, token, config = {}, flags = [], probes = false }) {
  const configFile = typeof config === 'string' ? config : file(config, 'platform.yaml');
  const args = [
    'controller',
    '--listen=127.0.0.1:0',
    '--grace-period=0',
    `--config=${configFile}`,
    ...(probes ? [] : ['--no-probes']),
    ...flags,
  ];
  const process = start(globalThis.process.execPath, [BIN, ...args], {
    env: { KUBECONFIG: writeKubeconfig(url, token) },
  });
  const logs = () => jsonLines(process.output().replace(/[^\n]*$/, ''));
  let port;
  const get = (path) => {
    port ??= logs().find(({ msg }) => msg === 'started').listen.port;
    return fetch(`http://127.0.0.1:${port}${path}`);
  };
  const metrics = async () => (await get('/metrics')).text();
  const metric = async (name) =>
    Number(
      (await metrics())
        .split('\n')
        .find((line) => line.startsWith(`${name} `))
        ?.split(' ')
        .at(-1),
    );
  const leads = () =>
    eventually(async () => (await metric('argocd_ray_leader')) === 1 || Promise.reject(new Error('not the leader')));
  // In one step, as the kubelet does it: a file that is being written is empty for a moment.
  const reconfigure = (content) => renameSync(file(content), configFile);
  return { ...process, reconfigure, logs, get, metrics, metric, leads };
}

export async function startController(options) {
  const controller = spawnController(options);
  return ready(controller, async () => (await controller.get('/readyz')).ok || Promise.reject(new Error('not ready')));
}

// Objects as the KubeRay operator and the kubelet would make them, written from KubeRay's source.
import { merge } from '../fixtures.ts';

export const NODE = { apiVersion: 'v1', kind: 'Node', metadata: { name: 'node' } };

const ownedBy = ({ apiVersion, kind, metadata: { name, uid } }) => [{ apiVersion, kind, name, uid, controller: true }];

export const condition = (type, status, reason) => ({
  type,
  status,
  reason,
  message: '',
  lastTransitionTime: '2026-01-01T00:00:00Z',
});

/** A child inherits every annotation of its parent, our stamp too. */
export function childCluster(parent, suffix = 'abcde') {
  const { name, namespace, annotations } = parent.metadata;
  return {
    apiVersion: 'ray.io/v1',
    kind: 'RayCluster',
    metadata: { name: `${name}-${suffix}`, namespace, annotations, ownerReferences: ownedBy(parent) },
    spec: parent.spec.rayClusterConfig ?? parent.spec.rayClusterSpec,
  };
}

/** The head's pod, or a worker's, with what the operator adds to the template. */
export function rayPod(cluster, groupName, suffix = 'x', labels = {}) {
  const { template, rayStartParams } =
    cluster.spec.workerGroupSpecs?.find((group) => group.groupName === groupName) ?? cluster.spec.headGroupSpec;
  const [ray, ...others] = template.spec.containers;
  const own = [...(ray.command ?? []), ...(ray.args ?? [])].map((word) => ` ${word} `).join('');
  const parameters = Object.entries({
    'dashboard-agent-listen-port': '52365',
    'metrics-export-port': '8080',
    ...rayStartParams,
  });
  const start = `ulimit -n \${RAY_START_ULIMIT_OPEN_FILES:-65536}; ray start ${groupName ? '' : '--head '} --block ${parameters.map(([key, value]) => ` --${key}=${value} `).join('')}`;
  const added = [
    { name: 'RAY_CLUSTER_NAME', valueFrom: { fieldRef: { fieldPath: "metadata.labels['ray.io/cluster']" } } },
    { name: 'KUBERAY_GEN_RAY_START_CMD', value: start },
  ];
  const { name, namespace } = cluster.metadata;
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      name: `${name}-${groupName ?? 'head'}-${suffix}`,
      namespace,
      labels: {
        'ray.io/cluster': name,
        'ray.io/node-type': groupName ? 'worker' : 'head',
        'ray.io/group': groupName ?? 'headgroup',
        'ray.io/is-ray-node': 'yes',
        ...labels,
      },
      ownerReferences: ownedBy(cluster),
    },
    spec: {
      ...template.spec,
      nodeName: NODE.metadata.name,
      containers: [
        {
          ...ray,
          ...(!own.includes('ray start') && {
            command: ['/bin/bash', '-c', '--'],
            args: [own ? `${own} && ${start}` : start],
          }),
          env: [...(ray.env ?? []), ...added],
        },
        ...others,
      ],
    },
  };
}

export const serveService = (name, cluster, spec = {}) => ({
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name, namespace: cluster.metadata.namespace, labels: { 'ray.io/serve': name.replace(/-svc$/, '') } },
  spec: {
    selector: { 'ray.io/cluster': cluster.metadata.name, 'ray.io/serve': 'true' },
    ports: [{ name: 'serve', port: 8000 }],
    ...spec,
  },
});

export function podOfDeployment({ metadata: { name, namespace }, spec: { template } }) {
  return merge(template, {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: `${name}-x`, namespace },
    spec: { nodeName: NODE.metadata.name },
  });
}

/** Creates a pod, and reports it running at `ips`. */
export async function runPod(api, pod, { ips = ['192.0.2.1'], isReady = true } = {}) {
  await api.apply(pod);
  const conditions = [{ type: 'Ready', status: isReady ? 'True' : 'False' }];
  return api.setStatus(pod, { phase: 'Running', podIP: ips[0], podIPs: ips.map((ip) => ({ ip })), conditions });
}

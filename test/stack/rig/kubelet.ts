// Stands in for the kubelet: runs a pod's first container as a local process, with an address and ports of its own.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { runPod } from '../../rig/kuberay.ts';
import { containerOf } from '../../rig/pod.ts';
import { ready, start } from '../../rig/processes.ts';
import { BRIDGE, resolveTo } from './namespace.ts';

/** Private to each pod, and short enough for the paths of Ray's sockets. */
export const POD_TMP = '/run/tmp';
const ENTER = `mkdir -p ${POD_TMP}; mount -t tmpfs tmpfs ${POD_TMP}; hostname "$0"; "$@"; exit`;

const ip = (command) => execFileSync('ip', command.split(' '));
let count = 1;

function connect() {
  const id = `pod${++count}`;
  const address = `10.244.0.${count}`;
  ip(`netns add ${id}`);
  ip(`link add name ${id} type veth peer name eth0 netns ${id}`);
  // Chromium drops its requests when a link-local address appears, which takes a second or two.
  ip(`link set ${id} addrgenmode none`);
  ip(`link set ${id} master ${BRIDGE} up`);
  for (const command of [`address add ${address}/16 dev eth0`, 'link set eth0 up', 'link set lo up']) {
    execFileSync('nsenter', [`--net=/run/netns/${id}`, 'ip', ...command.split(' ')]);
  }
  const disconnect = () => [ip(`link delete ${id}`), ip(`netns delete ${id}`)];
  return { address, network: `/run/netns/${id}`, disconnect };
}

async function containerIn(api, pod) {
  const { namespace } = pod.metadata;
  const decoded = (data) => Object.fromEntries(Object.entries(data).map(([key, value]) => [key, atob(value)]));
  const secrets = await api.list('v1', 'Secret', namespace);
  return containerOf(
    { spec: { template: pod } },
    {
      configMaps: await api.list('v1', 'ConfigMap', namespace),
      secrets: Object.fromEntries(secrets.map(({ metadata, data }) => [metadata.name, decoded(data)])),
    },
  );
}

function findProcess(network, name) {
  const inside = `net:[${statSync(network).ino}]`;
  const matches = (pid) => {
    try {
      return (
        readFileSync(`/proc/${pid}/comm`, 'utf8') === `${name}\n` && readlinkSync(`/proc/${pid}/ns/net`) === inside
      );
    } catch {
      return false; // Not a process, or one that has just ended.
    }
  };
  return Number(readdirSync('/proc').find(matches));
}

/**
 * Starts a pod, and reports it ready once `probe` passes.
 * `image` gives, for the pod's address, what the container's image would: its entrypoint and variables.
 */
export async function startPod(api, pod, { image, probe }) {
  const { address, network, disconnect } = connect();
  const { args, env } = await containerIn(api, pod);
  const { entrypoint, variables } = image(address);
  const { name } = pod.metadata;
  resolveTo(name, address);
  const isolate = ['unshare', '--mount', '--uts', '--pid', '--fork', '--kill-child', '--mount-proc'];
  const command = [...(pod.spec.containers[0].command ?? entrypoint), ...args];
  const container = start('nsenter', [`--net=${network}`, ...isolate, 'sh', '-ec', ENTER, name, ...command], {
    env: { PATH: process.env.PATH, ...env, ...variables },
  });
  await ready(container, () => probe(address), 150).catch((error) => {
    disconnect();
    throw error;
  });
  await runPod(api, pod, { ips: [address] });
  return {
    name,
    address,
    output: container.output,
    signal: (processName, signal) => process.kill(findProcess(network, processName), signal),
    async stop() {
      await container.stop();
      disconnect();
      await api.remove(pod);
    },
  };
}

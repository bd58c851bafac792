// The stack tests run where nothing can call out, and where no process outlives them.
import { spawnSync } from 'node:child_process';
import { folder } from '../../rig/files.ts';
import { findProgram, lacks } from '../../rig/programs.ts';

const INSIDE = 'ARGOCD_RAY_TEST_NAMESPACE';
const TOOLS = ['unshare', 'nsenter', 'ip'];

export const BRIDGE = 'pods';
/** The address at which pods reach the servers that run beside the tests. */
export const NODE_IP = '10.244.0.1';
export const HOSTS = `127.0.0.1 localhost\n${NODE_IP} node\n`;

const UNSHARE = [
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  ...['--net', '--mount', '--uts', '--pid', '--fork', '--kill-child', '--mount-proc'],
];

// The shell stays as process 1: it reaps orphans, and the kernel ends every other process when it exits.
const SCRIPT = `
mount --bind "$0/hosts" /etc/hosts
mount --bind "$0/resolv.conf" /etc/resolv.conf
mount -t tmpfs tmpfs /run
hostname node
ip link set lo up
ip link add name ${BRIDGE} type bridge
ip address add ${NODE_IP}/16 dev ${BRIDGE}
ip link set ${BRIDGE} up
"$@"
exit`;

/** Runs a command in new namespaces, with no default route and with its own hosts and resolver files. */
export function runInNamespace(command, stdio) {
  const files = folder({ hosts: HOSTS, 'resolv.conf': 'nameserver 127.0.0.1\n' });
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name)));
  return spawnSync('unshare', [...UNSHARE, 'sh', '-ec', SCRIPT, files, ...command], {
    stdio,
    encoding: 'utf8',
    env: { ...env, [INSIDE]: 'true', TMPDIR: files },
  });
}

/** Why this machine cannot run the stack tests, if it cannot. */
export function obstacle() {
  const missing = TOOLS.filter((name) => !findProgram(name));
  if (missing.length > 0) return `${missing.join(', ')} not found: they need Linux, with util-linux and iproute2`;
  const { status, stderr } = runInNamespace(['true'], 'pipe');
  return status === 0 ? undefined : `they need root or user namespaces (${stderr.trim()})`;
}

/** For `describe.skipIf`, in every file of the stack tests. */
export function lacksStack(...programs) {
  if (process.env[INSIDE] !== 'true') throw new Error('Run the stack tests with `npm run test:stack`');
  return lacks(...programs);
}

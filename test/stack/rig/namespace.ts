// The stack tests run where nothing can call out, and where no process outlives them.
import { spawnSync } from 'node:child_process';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder } from '../../rig/files.ts';
import { findProgram, lacks } from '../../rig/programs.ts';

/** Set inside the namespace, to the folder that holds its hosts file. */
const INSIDE = 'ARGOCD_RAY_TEST_NAMESPACE';
const TOOLS = ['setpriv', 'unshare', 'nsenter', 'ip'];

export const BRIDGE = 'pods';
/** The address at which pods reach the servers that run beside the tests. */
export const NODE_IP = '10.244.0.1';
const HOSTS = `127.0.0.1 localhost\n${NODE_IP} node\n`;

const UNSHARE = [
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  ...['--net', '--mount', '--uts', '--pid', '--fork', '--kill-child', '--mount-proc'],
];

// The shell stays as process 1: it reaps orphans, and the kernel ends every other process when it exits.
// The bridge has a fixed MAC address, or it would take another as pods come and go.
const SCRIPT = `
mount --bind "$0/hosts" /etc/hosts
mount --bind "$0/resolv.conf" /etc/resolv.conf
mount -t tmpfs tmpfs /run
hostname node
ip link set lo up
ip link add name ${BRIDGE} address 02:00:00:00:00:01 type bridge
ip link set ${BRIDGE} addrgenmode none
ip address add ${NODE_IP}/16 dev ${BRIDGE}
ip link set ${BRIDGE} up
"$@"
exit`;

/** Runs a command with no default route and its own hosts and resolver files. It dies with us. */
export function runInNamespace(command, stdio) {
  const files = folder({ hosts: HOSTS, 'resolv.conf': 'nameserver 127.0.0.1\n' });
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name)));
  return spawnSync('setpriv', ['--pdeathsig=KILL', 'unshare', ...UNSHARE, 'sh', '-ec', SCRIPT, files, ...command], {
    stdio,
    encoding: 'utf8',
    env: { ...env, [INSIDE]: files, TMPDIR: files },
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
  if (!process.env[INSIDE]) throw new Error('Run the stack tests with `npm run test:stack`');
  return lacks(...programs);
}

const addresses = new Map();

/** Stands in for DNS. */
export function resolveTo(name, address) {
  addresses.set(name, address);
  const lines = [...addresses].map(([host, ip]) => `${ip} ${host}\n`);
  const [path, content] = [join(process.env[INSIDE], 'hosts'), HOSTS + lines.join('')];
  // Never empty, not even for a moment: a pod may be reading it.
  writeFileSync(path, content, { flag: 'r+' });
  truncateSync(path, content.length);
}

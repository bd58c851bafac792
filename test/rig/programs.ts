import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');
const CACHE = join(ROOT, '.cache/programs');

/** The conda-forge package that brings each program, and the program's file name where it differs. */
const PACKAGES = {
  etcd: { spec: 'etcd' },
  'kube-apiserver': { spec: 'kubernetes-server' },
  'kube-controller-manager': { spec: 'kubernetes-server' },
  kubectl: { spec: 'kubernetes-client' },
  helm: { spec: 'kubernetes-helm>=4' },
  helm3: { spec: 'kubernetes-helm=3', file: 'helm' },
  kustomize: { spec: 'kustomize' },
  'oauth2-proxy': { spec: 'oauth2-proxy' },
  actionlint: { spec: 'actionlint' },
  traefik: { spec: 'traefik' },
  prometheus: { spec: 'prometheus' },
  ray: { spec: 'ray-default' },
};

const prefixOf = (spec) => join(CACHE, spec.replace(/\W+/g, '-'));

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The path of a program from KUBEBUILDER_ASSETS, PATH or the cache; undefined when there is none. */
export function findProgram(name) {
  const folders = [process.env.KUBEBUILDER_ASSETS, ...(process.env.PATH ?? '').split(delimiter)];
  const candidates = folders.filter(Boolean).map((folder) => join(folder, name));
  const known = PACKAGES[name];
  if (known) candidates.push(join(prefixOf(known.spec), 'bin', known.file ?? name));
  return candidates.find(isExecutable);
}

export function program(name) {
  const path = findProgram(name);
  if (!path) throw new Error(howToGet(name));
  return path;
}

function howToGet(name) {
  const conda = PACKAGES[name] ? `, or install micromamba so that the rig can fetch ${PACKAGES[name].spec}` : '';
  return `${name} was not found: put it on PATH${conda}`;
}

/** For `describe.skipIf`. Says what is missing; in CI a skip is a failure. */
export function lacks(...names) {
  const missing = names.filter((name) => !findProgram(name)).map(howToGet);
  if (missing.length === 0) return false;
  if (process.env.CI === 'true') throw new Error(missing.join('\n'));
  process.stderr.write(`Skipping tests. ${missing.join('. ')}.\n`);
  return true;
}

/** Installs what is missing from conda-forge, each package in a prefix of its own. */
export function installPrograms(names) {
  const installer = ['micromamba', 'mamba', 'conda'].map(findProgram).find(Boolean);
  if (!installer) return;
  for (const name of names) {
    if (findProgram(name)) continue;
    const { spec } = PACKAGES[name];
    process.stderr.write(`Installing ${spec} from conda-forge\n`);
    const args = ['create', '--quiet', '--yes', '--prefix', prefixOf(spec), '--override-channels', '-c', 'conda-forge'];
    spawnSync(installer, [...args, spec], { stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

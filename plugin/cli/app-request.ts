// Turns the flags that most commands share into a request for the pipeline.
import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, normalize } from 'node:path';
import { joinLayers, type Layer } from '../settings/assignments.ts';
import { readNamedValues } from '../settings/named-values.ts';
import { buildFacts, requestFromArgoCd } from '../sources/argocd-environment.ts';
import { reading } from '../sources/files.ts';
import { type AppFolder, findGitRoot } from '../sources/folder.ts';
import { guessRoot } from '../sources/guess-root.ts';
import { type AppRequest, type Input, loadPlatform } from '../sources/load-app.ts';
import { isDnsLabel } from '../validate/metadata.ts';
import { type Arguments, UsageError } from './arguments.ts';

export const configFile = (args: Arguments): string | undefined =>
  args.get('config') ?? (process.env.ARGOCD_RAY_CONFIG || undefined);

function setFlags(args: Arguments): Layer {
  const values = args.all('set').map((text) => {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (name === undefined) throw new UsageError('--set takes KEY=VALUE');
    return { name, value, location: { file: `--set ${name}` } };
  });
  return readNamedValues(values, '--set', 'app');
}

export function namespaceFlag(args: Arguments): string | undefined {
  const namespace = args.get('namespace') || undefined;
  if (namespace && !isDnsLabel(namespace)) throw new UsageError(`--namespace: ${namespace} is not a valid name`);
  return namespace;
}

function appNameFlag(args: Arguments): string | undefined {
  const name = args.get('app-name') || undefined;
  if (name && !/^[a-z0-9][a-z0-9._-]*$/.test(name)) throw new UsageError(`--app-name: ${name} is not a valid name`);
  return name;
}

export function folderAt(name: string): AppFolder {
  const path = reading(name, () => realpathSync.native(name));
  return { path, name: normalize(name), root: findGitRoot(path) ?? guessRoot(path, realpathSync.native('.')) };
}

export function inputAt(path: string): Input {
  if (path === '-') return { kind: 'stdin' };
  if (reading(path, () => statSync(path)).isDirectory()) return { kind: 'folder', folder: folderAt(path) };
  if (/^(Chart\.yaml|kustomization\.ya?ml|Kustomization)$/.test(basename(path)))
    throw new UsageError(`${path} is not a manifest; pass its folder, ${dirname(path)}`);
  return { kind: 'file', file: path, folder: folderAt(dirname(path)) };
}

export function requestFromFlags(args: Arguments, path: string = args.operands[0] ?? '.'): AppRequest {
  const facts = buildFacts(process.env);
  return {
    ...facts,
    appName: appNameFlag(args) ?? facts.appName,
    parameters: setFlags(args),
    destination: { namespace: namespaceFlag(args), project: args.get('project') },
    platform: loadPlatform(configFile(args)),
    input: inputAt(path),
  };
}

export function requestFromEnvironment(args: Arguments): AppRequest {
  const request = requestFromArgoCd(process.env, '.');
  return {
    ...request,
    appName: appNameFlag(args) ?? request.appName,
    parameters: joinLayers([request.parameters, setFlags(args)]),
    destination: {
      namespace: namespaceFlag(args) ?? request.destination.namespace,
      project: args.get('project') ?? request.destination.project,
    },
    platform: loadPlatform(configFile(args)),
  };
}

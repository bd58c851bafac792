// References that Kustomize left behind when it renamed a generated ConfigMap or Secret.
import { groupOf, type Path } from '../../../workload/kube.ts';
import { rayKindOf } from '../../../workload/workload.ts';
import { type Finding, toFinding } from '../../findings.ts';
import type { Resource } from '../../resource.ts';

/** Kustomize's hash is hex, with the characters that could spell words swapped for others. */
const HASHED = /^(.+)-[2456789bcdfghkmt]{10}$/;

/** The kind that `holder.field` names, wherever in a pod that is. */
const REFERENCES = new Map([
  ['configMap.name', 'ConfigMap'],
  ['configMapRef.name', 'ConfigMap'],
  ['configMapKeyRef.name', 'ConfigMap'],
  ['secret.name', 'Secret'],
  ['secret.secretName', 'Secret'],
  ['secretRef.name', 'Secret'],
  ['secretKeyRef.name', 'Secret'],
  ['imagePullSecrets.name', 'Secret'],
  ['authOptions.secretName', 'Secret'],
]);

function* referencesIn(
  value: unknown,
  path: Path,
  holder: string,
): Generator<{ kind: string; name: string; path: Path }> {
  if (typeof value !== 'object' || value === null) return;
  const isList = Array.isArray(value);
  for (const [field, inner] of Object.entries(value)) {
    const kind = REFERENCES.get(`${holder}.${field}`);
    if (kind && typeof inner === 'string') yield { kind, name: inner, path: [...path, field] };
    else yield* referencesIn(inner, [...path, isList ? Number(field) : field], isList ? holder : field);
  }
}

export function* hashedNames(resources: readonly Resource[], namespace: string | undefined): Generator<Finding> {
  const keyOf = ({ object }: Resource, kind: string, name: string | undefined): string =>
    `${object.metadata.namespace || namespace}/${kind}/${name}`;
  const sources = resources.filter(
    ({ object }) => (object.kind === 'ConfigMap' || object.kind === 'Secret') && groupOf(object) === '',
  );
  const renamed = new Set<string>();
  for (const source of sources) {
    const original = HASHED.exec(`${source.object.metadata.name}`)?.[1];
    if (original) renamed.add(keyOf(source, source.object.kind, original));
  }
  for (const source of sources) renamed.delete(keyOf(source, source.object.kind, source.object.metadata.name));
  for (const resource of renamed.size > 0 ? resources.filter(({ object }) => rayKindOf(object)) : []) {
    for (const { kind, name, path } of referencesIn(resource.object.spec, ['spec'], 'spec')) {
      if (renamed.has(keyOf(resource, kind, name)))
        yield toFinding(
          { rule: 'hashed-name', path, message: `the app has the ${kind} ${name} only with a hash after its name` },
          resource,
        );
    }
  }
}

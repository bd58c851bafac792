# One image for Argo CD's sidecar and for the controller.

# Helm and Kustomize come from Argo CD's own image, so that an adopted app renders as it did before.
ARG ARGOCD_IMAGE=quay.io/argoproj/argocd:v3.5.1
# Both stages use it: the build writes a code cache that only the same Node can read.
ARG NODE_IMAGE=docker.io/library/node:24-bookworm-slim

FROM ${ARGOCD_IMAGE} AS argocd

FROM ${NODE_IMAGE} AS build
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts
COPY . .
RUN npm run build && chmod -R a+rX dist plugin.yaml

FROM ${NODE_IMAGE}
RUN groupadd --gid 999 argocd \
 && useradd --uid 999 --gid 999 --home-dir /home/argocd --no-create-home argocd \
 && apt-get update \
 && apt-get install --yes --no-install-recommends ca-certificates git \
 && rm -rf /var/lib/apt/lists/*
COPY --from=argocd /usr/local/bin/helm /usr/local/bin/helm
COPY --from=argocd /usr/local/bin/kustomize /usr/local/bin/kustomize
COPY --from=build /src/dist /opt/argocd-ray
COPY --from=build /src/plugin.yaml /home/argocd/cmp-server/config/plugin.yaml
RUN ln -s /opt/argocd-ray/argocd-ray.cjs /usr/local/bin/argocd-ray

ENV HOME=/home/argocd
USER 999:999
WORKDIR /home/argocd
ENTRYPOINT ["argocd-ray"]
CMD ["--help"]

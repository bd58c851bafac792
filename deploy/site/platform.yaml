# The platform config. As it stands, workloads get metrics Services only. examples/platform.yaml adds dashboard
# URLs behind single sign-on, and docs/settings.md lists every setting.
kuberay:
  version: "1.7" # the release that is installed

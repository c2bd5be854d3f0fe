#!/usr/bin/env bash
# healthcheck.sh BUILD: docker/healthcheck finds the HTTP port from the settings, with and without TLS.
source tests/package/common.sh
PATH=$1:$PATH

openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout key.pem \
  -out certificate.pem 2>/dev/null
echo "server: {bind: 127.0.0.1}" >plain.yaml
echo "tls: {certificate: certificate.pem, key: key.pem}" >tls.yaml

for config in plain.yaml tls.yaml; do
  serve tessera --config "$config"
  check=("$checkout/docker/healthcheck" --config "$config" --set "server.port=$port")
  # A key that is being replaced is no reason for a restart.
  [[ $config != tls.yaml ]] || rm key.pem
  # As Docker does, since each try has only a few seconds.
  "${check[@]}" || "${check[@]}" || "${check[@]}"
  stop
  refuses "no answer from 127.0.0.1, port $((port + 9))" "${check[@]}"
done
refuses "the settings cannot be read" "$checkout/docker/healthcheck" --config absent.yaml

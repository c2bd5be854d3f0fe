# kubectl apply -k docker/kubernetes
# docs/worlds.md says what to change first, and how to make the secret tessera-database.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tessera
resources:
  - namespace.yaml
  - worlds.yaml
  - gateways.yaml
images:
  - name: tessera
    newName: registry.example.org/tessera
    newTag: 0.1.0
configMapGenerator:
  # For worlds and gateways alike. A change restarts them all, one at a time.
  - name: settings
    literals:
      - TESSERA_SERVER_BIND=0.0.0.0
      - TESSERA_WORLDS_DATABASE=postgresql://tessera@db.example.org/tessera
